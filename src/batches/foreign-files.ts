// Files that are no plain text, known by how they begin whatever their names say.
import { say } from '../text/catalogue/say.js';
import { FileError } from './errors.js';

/** `begins` matches the first bytes, a character each. */
const KINDS = {
  zip: { begins: 'PK\x03\x04', is: say('a zip or a workbook. Give it the ending .zip or .xlsx.') },
  archive: {
    begins:
      '\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|BZh\\d1AY|\xfd7zXZ|\\(\xb5/\xfd|ALZ\x01|EGGA\0|[^]{257}ustar[\0 ]',
    is: say('an archive of a kind that is not supported. Unpack it, or make a zip of its files.'),
  },
  office: {
    begins: '\xd0\xcf\x11\xe0',
    is: say('an office file of an older kind. Save it as .xlsx, or as plain text.'),
  },
  richText: { begins: '\\{\\\\rtf', is: say('rich text (RTF). Save the cases as plain text.') },
  pdf: { begins: '%PDF-', is: say('a PDF. Save the cases as plain text.') },
  picture: { begins: '\x89PNG|\xff\xd8\xff|GIF8[79]a', is: say('a picture. Save the cases as plain text.') },
  // As a compiler writes `a.out` on Linux, macOS and Windows.
  program: {
    begins: '\x7fELF|[\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe|MZ[^]\0',
    is: say('a compiled program.'),
  },
} as const;

export type ForeignKind = keyof typeof KINDS;

const SIGNATURE = new RegExp(
  `^(?:${Object.entries(KINDS)
    .map(([kind, { begins }]) => `(?<${kind}>${begins})`)
    .join('|')})`,
);

export function foreignKindOf(start: Buffer): ForeignKind | undefined {
  const groups = SIGNATURE.exec(start.toString('latin1', 0, 263))?.groups;
  return groups && (Object.keys(groups).find((kind) => groups[kind] !== undefined) as ForeignKind);
}

export function foreignFile(path: string, kind: ForeignKind): FileError {
  return new FileError(say('{path} is {+kind}', path, KINDS[kind].is));
}
