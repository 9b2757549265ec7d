import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { OPEN_MAZE } from '../support/boards.js';
import { execute, npm } from '../support/command.js';
import { newFolder, save } from '../support/files.js';

test('installed from a git URL, locally or globally, the command runs and the library loads', {
  timeout: 300_000,
}, async () => {
  const repository = newFolder();
  const { stdout: files } = await execute('git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  ]);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Copy']])
    await execute('git', args, { cwd: repository });

  const cwd = save('consumer', { 'package.json': '{}' });
  const install = await npm(['install', '--prefer-offline', `git+${pathToFileURL(repository)}`], { cwd });
  expect(install.status, install.stderr).toBe(0);
  expect(
    (await npm(['exec', '--offline', '--', 'board-grader', 'solve'], { cwd, input: OPEN_MAZE })).stdout,
  ).toBe('1\n');
  const script = `import('board-grader').then(({ solve }) => console.log(solve(${JSON.stringify(OPEN_MAZE)}).answer))`;
  expect((await execute(process.execPath, ['-e', script], { cwd })).stdout).toBe('1\n');
  expect(existsSync(join(cwd, 'node_modules/board-grader/dist/types/index.d.ts'))).toBe(true);

  const prefix = newFolder();
  await npm(
    ['install', '--prefer-offline', '--global', '--prefix', prefix, `git+${pathToFileURL(repository)}`],
    { cwd },
  );
  expect((await execute(join(prefix, 'bin/board-grader'), ['solve'], { input: OPEN_MAZE })).stdout).toBe(
    '1\n',
  );
});
