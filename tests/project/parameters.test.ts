import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultInParameters, faultInStage } from '../../scripts/parameters.cjs';

const DEFAULTS = {
  strict: 'false',
  scheduleOnly: 'false',
  alarmEmail: '',
  notifyEmail: '',
  memory: 1769,
  concurrency: 50,
};

test.each([
  ['scheduleOnly', '1'],
  ['alarmEmail', 'kim'],
  ['alarmEmail', 'kim@example.com,lee@example.com'],
  ['notifyEmail', 'Kim <kim@example.com>'],
  ['notifyEmail', 'kim@example..com'],
  ['notifyEmail', 'kim@example.com '],
  ['memory', '511'],
  ['memory', '1GB'],
  ['concurrency', '1'],
  ['concurrency', '1001'],
])('%s=%s is refused by name', (name, value) => {
  expect(faultInParameters({ ...DEFAULTS, [name]: value })).toContain(`${name} must be`);
});

test("a stage may fill the bucket's name to 63 characters, and no further", () => {
  const faultIn = (stage) => faultInStage('board-grader', stage, 'ap-northeast-2');
  expect(faultIn('a'.repeat(22))).toBeUndefined();
  expect(faultIn('a'.repeat(23))).toContain('at most 22');
});

test('every command of the operations page names its region', () => {
  const commands = readFileSync('docs/operations.md', 'utf8').match(/(npx serverless|\baws) [^`\n]+/g);
  expect(commands.length).toBeGreaterThan(4);
  expect(commands.filter((command) => !command.includes('--region'))).toEqual([]);
});
