import { LIMITS } from './limits.js';

/**
 * The ids of one file. While they ascend, as a script numbers them, none can repeat, and a list will do:
 * with a Set from the start, the benchmark's million cases take 3.8 s instead of 3.4 s.
 */
export class SeenIds {
  #ascending: string[] = [];
  #set: Set<string> | undefined;

  /** Adds the id, and says whether it was there before. */
  add(id: string): boolean {
    if (!this.#set) {
      const last = this.#ascending.at(-1) ?? '';
      const isNext = id.length === last.length ? id > last : id.length > last.length;
      if (isNext && this.#ascending.push(id) < LIMITS.records) return false;
      this.#set = new Set(this.#ascending.splice(0));
      if (isNext) return false;
    }
    const isKnown = this.#set.has(id);
    if (this.#set.size < LIMITS.records) this.#set.add(id);
    return isKnown;
  }
}
