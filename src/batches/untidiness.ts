/** All that is forgiven with a warning, and that strict grading refuses. Each completes "the board has …". */
export const UNTIDINESS = {
  byteOrderMark: 'a byte-order mark (UTF-8 with BOM, or UTF-16)',
  carriageReturns: 'CRLF or CR line ends',
  noFinalNewline: 'no final newline',
  blankLines: 'blank lines',
  spaces: 'extra spaces or tabs',
  lookAlikes: 'no-break spaces or other look-alike characters',
  lowerCase: 'lower-case letters',
  movesOnOneLine: 'its moves on the line of their count',
} as const;

export type Untidiness = keyof typeof UNTIDINESS;
