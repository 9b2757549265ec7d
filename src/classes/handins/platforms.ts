// How learning platforms name the files of a download. A platform is one line of the table.
import type { Member } from '../../batches/batch.js';
import type { Person } from '../scores.js';

export interface HandIn extends Person {
  readonly platform?: string;
  /** Under the names that the student gave them. None for a student who handed in nothing. */
  readonly files: readonly Member[];
}

/** A file of the download, with what its name says. */
interface Named {
  readonly member: Member;
  readonly student: string;
  readonly id: string;
  readonly file: string;
  readonly late?: string;
  readonly attempt?: string;
  readonly fileId?: string;
}

interface Platform {
  readonly name: string;
  /** Matches the download's name, a slash, and a path in it. Its groups are the fields of `Named`. */
  readonly pattern: RegExp;
  /** For names that people might also think of by themselves: whether these are really the platform's. */
  fits?(files: readonly Named[], shareOfAll: number): boolean;
  /** Mends what one name alone cannot show. */
  amend?(files: readonly Named[]): readonly Named[];
}

const PLATFORMS: readonly Platform[] = [
  {
    name: 'Moodle',
    pattern: /^[^/]*\/(?<student>[^/]*?)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?\/|_|$)(?<file>.*)$/s,
  },
  {
    name: 'Blackboard',
    pattern: /^[^/]*\/(?<id>[^/]+?)_[^_/]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.*)|\.txt)$/s,
    amend: (files) => lastAttempts(withoutTitle(files)),
  },
  {
    name: 'Canvas',
    pattern:
      /^[^/]*\/(?<student>[^/]*?)(?<late>_LATE|_late|(?<=\/)LATE_anon)?_(?<id>\d+|(?<=anon_|anon_LATE_)[a-zA-Z\d]{5})_(?:(?<fileId>\d+)_|(?=(?:text|link)\.html$))(?<file>[^/]+)$/s,
    fits: (files, shareOfAll) => {
      const fileIds = files.flatMap(({ fileId }) => fileId ?? []);
      return shareOfAll >= 0.5 && new Set(fileIds).size === fileIds.length;
    },
    amend: withoutResendMarks,
  },
  {
    name: 'GitHub Classroom',
    pattern: /^(?<title>[^/]+)-submissions[^/]*\/\k<title>-(?<id>[^/]+)\/(?<file>.*)$/s,
  },
];

/** The platform that a file looks named by, within the first few folders of its path. */
export function platformOfPath(path: string): string | undefined {
  const names = path.split('/');
  const tails = names.slice(0, 4).map((_, start) => names.slice(start).join('/'));
  return PLATFORMS.find(({ pattern }) => tails.some((tail) => pattern.test(tail)))?.name;
}

/** The hand-ins among the `members` of the folder `download`, and the members that are none. */
export function byPlatform(
  download: string,
  members: readonly Member[],
): { handins: HandIn[]; others: Member[] } | undefined {
  for (const { name, pattern, fits, amend } of PLATFORMS) {
    const files = members.flatMap((member) => {
      const groups = pattern.exec(`${download}/${member.path}`)?.groups;
      return groups ? ({ ...groups, member } as Named) : [];
    });
    if (files.length === 0 || fits?.(files, files.length / members.length) === false) continue;
    const taken = new Set(files.map(({ member }) => member));
    const handins = [...byStudent(amend?.(files) ?? files)].map((own): HandIn => {
      const { student, id } = own[0] as Named;
      return {
        student: student || id,
        id,
        late: own.some(({ late }) => late) || undefined,
        platform: name,
        files: own.flatMap(({ member, file }) =>
          member.path.endsWith('/') ? [] : { ...member, path: file || member.path },
        ),
      };
    });
    return { handins, others: members.filter((member) => !taken.has(member)) };
  }
  return undefined;
}

function byStudent(files: readonly Named[]): Iterable<Named[]> {
  const groups = new Map<string, Named[]>();
  for (const file of files) if (!groups.get(file.id)?.push(file)) groups.set(file.id, [file]);
  return groups.values();
}

/** The title and the user name may both have underscores, but only the title is the same for all. */
function withoutTitle(files: readonly Named[]): Named[] {
  const words = files[0]?.id.split('_').slice(0, -1) ?? [];
  while (words.length > 0 && !files.every(({ id }) => id.startsWith(`${words.join('_')}_`))) words.pop();
  const length = words.length > 0 ? words.join('_').length + 1 : 0;
  return files.map((file) => ({ ...file, id: file.id.slice(length) }));
}

/** A receipt counts only where there is no file, since typed text is in it. */
function lastAttempts(files: readonly Named[]): Named[] {
  return [...byStudent(files)].flatMap((own) => {
    const latest = own.reduce((last, { attempt = '' }) => (attempt > last ? attempt : last), '');
    const last = own.filter(({ attempt }) => attempt === latest);
    return last.some(({ file }) => file)
      ? last.filter(({ file }) => file)
      : last.map((receipt) => ({ ...receipt, file: 'receipt.txt' }));
  });
}

/** A name that is sent again gains `-1`. Where taking that off makes two names one, it was the student's own. */
function withoutResendMarks(files: readonly Named[]): Named[] {
  const bare = (file: string): string => file.replace(/-\d\d?(?=\.\w+$)/, '');
  return [...byStudent(files)].flatMap((own) => {
    const counts = new Map<string, number>();
    for (const { file } of own) counts.set(bare(file), (counts.get(bare(file)) ?? 0) + 1);
    return own.map((one) => (counts.get(bare(one.file)) === 1 ? { ...one, file: bare(one.file) } : one));
  });
}
