// `npm install --global <git URL>` prepares a temporary clone with a second `npm install`, which inherits
// --global and so links that clone into the global folder. The package would then be unpacked through the
// link, and vanish with the clone. This puts back the empty folder that npm expects.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

export function mendGlobalLink() {
  const {
    npm_config_global: isGlobal,
    npm_config_global_prefix: prefix,
    npm_package_name: name,
  } = process.env;
  if (isGlobal !== 'true' || !prefix || !basename(process.cwd()).startsWith('git-clone')) return;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync('.')) return;
  unlinkSync(link);
  mkdirSync(link);
}
