/** All that is forgiven with a warning, and that strict grading refuses. Each completes "the board has …". */
export const UNTIDINESS = {
  byteOrderMark: 'a byte-order mark (UTF-8 with BOM, or UTF-16)',
  carriageReturns: 'CRLF or CR line ends',
  noFinalNewline: 'no final newline',
  blankLines: 'blank lines',
  spaces: 'extra spaces or tabs',
  lookAlikes: 'no-break spaces or other look-alike characters',
  lowerCase: 'lower-case letters',
  otherText: 'a heading or other text around it',
  movesOnOneLine: 'its moves on the line of their count',
} as const;

export type Untidiness = keyof typeof UNTIDINESS;

export const TIDY: readonly Untidiness[] = [];

/** The untidiness of a file and of a text in it, in words. Undefined if there is none. */
export function warningsOn(
  subject: string,
  ofFile: readonly Untidiness[] | undefined,
  ofText: readonly Untidiness[] | undefined,
): string[] | undefined {
  if (!ofFile?.length && !ofText?.length) return undefined;
  return [...(ofFile ?? []), ...(ofText ?? [])].map((kind) => `The ${subject} has ${UNTIDINESS[kind]}.`);
}
