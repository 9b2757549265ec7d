const HIDDEN_SEGMENT =
  /(?:^|\/)(?:\.(?!\.?(?:\/|$))|(?:node_modules|site-packages|__pycache__|__MACOSX)(?:\/|$))/;

/** Whether a path is, or lies inside, an entry that is never read or uploaded. `.` and `..` are not. */
export function isHidden(path: string): boolean {
  return HIDDEN_SEGMENT.test(path);
}

/** What systems and tools leave in any folder, even one whose other dot-files are data. */
export function isLitter(name: string): boolean {
  return /^\.(_|DS_Store$|git|draft-|lock-)/.test(name);
}
