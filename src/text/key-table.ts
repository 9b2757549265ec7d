/** A slot holds the two halves of a hash, and then the key's number plus one. It is free while that is 0. */
const SLOT = 3;

/**
 * Numbers keys from 0 in the order in which they first come. It keeps a hash of 64 bits for each, where a Map
 * would keep the keys, in ten times the memory and with work for the garbage collector.
 */
export class KeyTable {
  #slots = new Int32Array(SLOT * 16);
  #mask = 15;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  numberOf(key: string): number {
    let low = 1;
    let high = 2;
    for (let at = 0; at < key.length; at++) {
      const code = key.charCodeAt(at);
      low = Math.imul(low ^ (low >>> 15) ^ code, 0x9e3779b1);
      high = Math.imul((high ^ (high >>> 13)) + code, 0x85ebca6b);
    }
    const number = this.#claim(low ^ (low >>> 16), high, this.#size + 1) - 1;
    if (number === this.#size && ++this.#size * 4 > this.#mask * 3) this.#grow();
    return number;
  }

  /** Stores `value` for the hash unless it has one, and returns the one that it has. */
  #claim(low: number, high: number, value: number): number {
    const slots = this.#slots;
    for (let slot = low & this.#mask; ; slot = (slot + 1) & this.#mask) {
      const at = slot * SLOT;
      if (slots[at + 2] === 0) {
        slots[at] = low;
        slots[at + 1] = high;
        slots[at + 2] = value;
      }
      if (slots[at] === low && slots[at + 1] === high) return slots[at + 2] as number;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    this.#mask = this.#mask * 2 + 1;
    for (let at = 0; at < old.length; at += SLOT)
      if (old[at + 2] !== 0) this.#claim(old[at] as number, old[at + 1] as number, old[at + 2] as number);
  }
}
