// The command line of bubblewrap and prlimit, which do all of the isolating.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { GraderError } from '../errors.js';
import { GB, MB } from '../text/figures.js';
import { onPath } from './tools.js';

/** What a program sees, beyond the system's own programs and libraries. */
export interface Sandbox {
  readonly readable: readonly string[];
  readonly writable?: string;
}

const LIMITS = [`--data=${GB}`, `--fsize=${64 * MB}`, '--nproc=256', '--core=0'];
const SYSTEM_FOLDERS = ['/bin', '/sbin', '/lib', '/lib64'];

let system: string[] | undefined;

function systemMounts(): string[] {
  const folders = SYSTEM_FOLDERS.filter(existsSync).flatMap((folder) =>
    lstatSync(folder).isSymbolicLink()
      ? ['--symlink', readlinkSync(folder), folder]
      : ['--ro-bind', folder, folder],
  );
  const settings = readdirSync('/etc').filter((name) => /^(alternatives|ld\.so\.cache|java.*)$/.test(name));
  // Containers often keep the user's own files below /usr.
  const own = ['/usr/src', process.cwd()].filter(
    (folder) => /^\/usr\/(?!local$|(local\/)?(s?bin|lib|include))/.test(folder) && existsSync(folder),
  );
  return [
    ...['--ro-bind', '/usr', '/usr', ...folders, '--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    ...settings.flatMap((name) => ['--ro-bind', `/etc/${name}`, `/etc/${name}`]),
    ...own.flatMap((folder) => ['--tmpfs', folder]),
  ];
}

/** `scratch` is an empty folder, which the program has as /tmp. */
export function sandboxed(
  command: readonly string[],
  { readable, writable }: Sandbox,
  scratch: string,
  folder = '/tmp',
): string[] {
  system ??= systemMounts();
  const shown = readable.filter((path) => !/^\/usr\/(s?bin|lib|include)/.test(path));
  return [
    [onPath('bwrap') ?? 'bwrap', '--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ['--clearenv', '--setenv', 'PATH', '/usr/local/bin:/usr/bin:/bin', '--setenv', 'LANG', 'C.UTF-8'],
    system,
    ['--bind', scratch, '/tmp'],
    shown.flatMap((path) => ['--ro-bind-try', path, path]),
    writable ? ['--bind', writable, writable] : [],
    ['--dir', folder, '--chdir', folder, '--remount-ro', '/'],
    ['--', 'prlimit', ...LIMITS, '--', ...command],
  ].flat();
}

/** `wayOut` is the option that does without it. */
export function requireSandbox(wayOut: string): void {
  const [name = '', ...rest] =
    process.platform === 'linux' ? sandboxed(['true'], { readable: [] }, '/usr/bin') : [];
  const probe = name === '' ? undefined : spawnSync(name, rest, { encoding: 'utf8' });
  if (probe?.status === 0) return;
  const why = !probe
    ? 'it needs Linux'
    : probe.error
      ? 'install the package bubblewrap'
      : probe.stderr.trim();
  throw new GraderError(
    `The sandbox is not available: ${why}. Use WSL or a container that allows bubblewrap or, for code that you trust, ${wayOut}.`,
  );
}
