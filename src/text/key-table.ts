/**
 * Numbers keys from 0 in the order in which they first come. It keeps a hash of 64 bits for each, where a Map
 * would keep the keys, in ten times the memory and with work for the garbage collector.
 */
export class KeyTable {
  /** The two halves of each key's hash, in the order of their numbers. */
  #hashes = new Int32Array(16);
  /** By a part of the hash: the key's number plus one, or 0. Half of them stay free. */
  #slots = new Int32Array(16);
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
    this.#hashes[2 * this.#size] = low ^ (low >>> 16);
    this.#hashes[2 * this.#size + 1] = high;
    const number = this.#enter(this.#size);
    if (number === this.#size && 2 * ++this.#size === this.#slots.length) this.#grow();
    return number;
  }

  /** Gives the hash with this number a slot, unless an earlier one is equal. Returns the number that counts. */
  #enter(number: number): number {
    const hashes = this.#hashes;
    const slots = this.#slots;
    const low = hashes[2 * number] as number;
    for (let slot = low & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      slots[slot] ||= number + 1;
      const known = (slots[slot] as number) - 1;
      if (hashes[2 * known] === low && hashes[2 * known + 1] === hashes[2 * number + 1]) return known;
    }
  }

  #grow(): void {
    const hashes = new Int32Array(this.#hashes.length * 2);
    hashes.set(this.#hashes);
    this.#hashes = hashes;
    this.#slots = new Int32Array(hashes.length);
    for (let number = 0; number < this.#size; number++) this.#enter(number);
  }
}
