import type { Store } from './store.js';

export function isLocalBucket(bucket: string): boolean {
  return /[/\\]/.test(bucket);
}

/** Loaded on first use: its lock library patches `fs` and takes signals, which a function on AWS has no use for. */
export async function openFolder(folder: string): Promise<Store> {
  return new (await import('./folder-store.js')).FolderStore(folder);
}
