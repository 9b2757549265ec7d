import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { newWorld } from '../../../core/bucket/runs/world.js';
import { cli, rowsIn } from '../../../support/command.js';
import { newFolder, save, zipOf } from '../../../support/files.js';
import { BOARDS, MOODLE, RIGHT, SET, table, WORKSHEET, written } from '../support.js';

const boards = save('set-13460', SET);
const score = (files, ...options) => cli(['score', save('hw1', files), '--boards', boards, ...options]);
const read = (path) => readFileSync(path, 'utf8');
const output = (name) => join(newFolder(), name);

test('the text is a line a student, then the hardest boards and the totals', async () => {
  expect(await score(MOODLE, '--roster', save('r.csv', WORKSHEET))).toEqual({
    status: 1,
    stderr: '',
    stdout: `     75  Kim (1): 3 of 4 right
 review  Lee (2): a.pdf is a PDF. The work may be in it, and only a person can read it.
missing  Park (3)

The hardest boards:
    04: 0 of 1 right

REVIEW  hw1: 3 students, 1 scored (mean 75), 1 for review, 1 missing
`,
  });
});

test('the mistakes that fewest catch are counted among the students who have tests', async () => {
  const handins = save('hw1', { 'kim/a.txt': written(BOARDS), 'lee/a.pdf': '%PDF' });
  const decisions = save('decisions.csv', 'student,score\nlee,80\n');
  const { stdout } = await cli(['score', handins, '--problem', '13460', '--decisions', decisions]);
  expect(new Set(stdout.match(/(?<=: )\d of \d$/gm))).toEqual(new Set(['0 of 1']));
});

test('the text shows the lines that caused a review', async () => {
  const { stdout } = await score({ 'kim.txt': '1. 1\n2. -1\nQ3 \x1b2\n4. 3\n', 'lee.txt': RIGHT });
  expect(stdout).toContain('As read, it scores 75.\n           kim.txt:3: Q3 \\u001b2\n');
});

test('--student shows one student with their cases, and a wrong answer is no failure of the command', async () => {
  const { stdout, status } = await score(MOODLE, '--student', 'kim');
  expect([status, stdout.includes('Lee')]).toEqual([0, false]);
  expect(stdout).toMatch(/WA {2}04 .*The answer given is 9, but the answer is 3/s);
  expect((await score(MOODLE, '--student', 'Choi')).status).toBe(2);
});

test.each([
  [
    '식별자,이름,상태,성적,최대 성적\n참가자1,Kim,제출,,"20,00"\n',
    '식별자,이름,상태,성적,최대 성적\n참가자1,Kim,제출,"15,00","20,00"\n',
  ],
  [
    'ID,Nom,Note,Note maximale\nParticipant1,Kim,,4.00\n',
    'ID,Nom,Note,Note maximale\nParticipant1,Kim,3.00,4.00\n',
  ],
  [
    'Student,ID,Section,Quiz (7)\n,,,Manual Posting\n    Points Possible,,,5\n"Kim, A",42,1,3\n"Student, Test",99,1,\n',
    'Student,ID,Section,hw1\n    Points Possible,,,100\n"Kim, A",42,1,75.00\n"Student, Test",99,1,\n',
  ],
])('a gradebook can be the roster of the next run: %#', async (before, after) => {
  const roster = save('r.csv', before);
  const files = {
    [before.startsWith('Student') ? 'kima_42_9001_a.txt' : 'Kim_1_assignsubmission_file/a.txt']:
      '1\n-1\n2\n9\n',
  };
  for (const _ of [1, 2]) {
    const { stdout } = await score(files, '--roster', roster, '--gradebook', roster);
    expect([read(roster), stdout.includes('missing')]).toEqual([after, false]);
  }
});

test("feedback for Moodle is a zip of private pages in the platform's folders", async () => {
  const zip = output('feedback.zip');
  await score({ ...MOODLE, 'Van_Dam_3_assignsubmission_file/a.txt': RIGHT }, '--feedback', zip);
  const pages = {};
  const archive = await fromBufferPromise(readFileSync(zip));
  for await (const entry of archive.eachEntry())
    pages[entry.fileName] = (await (await archive.openReadStreamPromise(entry)).toArray()).join('');
  expect(Object.keys(pages)).toEqual(
    ['Kim_1', 'Lee_2', 'Van Dam_3'].map((name) => `${name}_assignsubmission_file/feedback.html`),
  );
  expect(
    Object.values(pages).map((page) =>
      page.match(/Kim|Lee|Van/g).filter((name, index, all) => all.indexOf(name) === index),
    ),
  ).toEqual([['Kim'], ['Lee'], ['Van']]);
});

test('names stay text, and lead no file out of its folder', async () => {
  const zip = await zipOf({
    'xx/a.txt': RIGHT,
    '=1+1/a.txt': RIGHT,
    '<img src=x>/a.txt': RIGHT,
    'CON/a.txt': RIGHT,
    'con/a.txt': RIGHT,
  });
  const handins = save('hw.zip', Buffer.from(zip.toString('latin1').replaceAll('xx/a', '../a'), 'latin1'));
  const feedback = output('pages');
  const run = (...options) => cli(['score', handins, '--boards', boards, ...options]);
  const { stdout } = await run('--format', 'csv', '--feedback', feedback);
  expect(parse(stdout, { bom: true }).map(([student]) => student)).toContain("'=1+1");
  expect(readdirSync(join(feedback, '..'), { recursive: true })).toHaveLength(6);
  expect(readdirSync(feedback).filter((name) => /^con\b|[<>]/i.test(name))).toEqual([]);
  expect((await run('--format', 'html')).stdout).not.toContain('<img');
});

test('outputs among the hand-ins are no students, and overwrite none of theirs', async () => {
  const folder = save('hw', { 'kim.txt': RIGHT, 'lee/a.txt': RIGHT, 'roster.csv': 'name\nkim\nlee\n' });
  const run = (...options) =>
    cli(['score', '.', '--boards', boards, '--roster', 'roster.csv', ...options], { cwd: folder });
  for (const _ of [1, 2]) expect((await run('--out', 'scores.json', '--feedback', 'pages')).status).toBe(0);
  expect(table(JSON.parse(read(join(folder, 'scores.json'))))).toBe('kim 100, lee 100');
  for (const options of [
    ['--out', 'kim.txt'],
    ['--feedback', 'lee'],
    ['--out', 'roster.csv'],
    ['--gradebook', 'marks.csv'],
  ])
    expect((await run(...options)).status).toBe(2);
  expect([read(join(folder, 'kim.txt')), existsSync(join(folder, 'marks.csv'))]).toEqual([RIGHT, false]);
});

test('a handout that is filled in with the answers of its suite scores 100', async () => {
  const [suite, handout] = [output('suite.jsonl'), output('handout.txt')];
  await cli(['generate', '--problem', '15644', '--count', '12', '--out', suite, '--handout', handout]);
  const answers = rowsIn(read(suite)).map(({ expected }) => expected);
  const files = {
    'kim.txt': read(handout).replaceAll('Answer:', () => `Answer: ${answers.shift()}`),
    'lee.txt': read(handout),
  };
  const { stdout } = await cli(['score', save('hw', files), '--boards', suite, '--format', 'json']);
  expect(table(JSON.parse(stdout))).toBe('kim 100, lee review');
  expect((await cli(['generate', '--problem', '15644', '--handout', handout])).stderr).toContain(
    'exists already',
  );
});

test('grade on a download suggests score', async () => {
  expect((await cli(['grade', save('hw', MOODLE)])).stderr).toContain('from Moodle. To score its students');
});

describe('an assignment', () => {
  const SETTINGS = {
    format: 1,
    problem: '13460',
    handins: 'handins',
    boards: 'boards',
    roster: 'roster.csv',
  };
  const filesOf = async (settings = SETTINGS) => ({
    'board-grader.json': typeof settings === 'string' ? settings : JSON.stringify(settings),
    'roster.csv': WORKSHEET,
    'handins/moodle.zip': await zipOf(MOODLE),
    ...Object.fromEntries(Object.entries(SET).map(([path, board]) => [`boards/${path}`, board])),
  });
  async function worldWith(files, settings = {}) {
    const world = newWorld(settings);
    for (const [path, content] of Object.entries(files)) world.store.set(`batches/hw/${path}`, content);
    await world.notify('hw');
    await world.drain();
    return world;
  }

  test.each([undefined, { bytes: 1e6, files: 1 }])(
    'gets the same scores from the handlers, with the shard size %j',
    async (shardSize) => {
      const files = await filesOf();
      const world = await worldWith(files, { shardSize });
      const summary = world.summary('hw');
      expect(world.store.text(summary.scores)).toBe(
        (await cli(['score', save('hw', files), '--format', 'json'])).stdout,
      );
      expect([summary.status, summary.parts.length, rowsIn(world.rows('hw'))[0].student]).toEqual([
        'review',
        shardSize ? 3 : 1,
        'Kim',
      ]);
      for (const file of ['scores.csv', 'feedback.zip'])
        expect(world.store.describe(summary.scores.replace('scores.json', file))).toBeDefined();

      world.store.set('batches/hw/handins/Lee_2_assignsubmission_file/a.txt', RIGHT);
      await world.sweep();
      await world.drain();
      expect([world.summary('hw').status, table(world.store.json(world.summary('hw').scores))]).toEqual([
        'scored',
        'Kim 1 75, Lee 2 100, Park 3 missing',
      ]);
    },
  );

  test("has the class's page for its report, the class's warnings, and a seal that a sweep finds whole", async () => {
    const world = await worldWith({ ...(await filesOf()), 'handins/Choi.txt': RIGHT });
    const { report, warnings, generation } = world.summary('hw');
    expect(world.store.text(report)).toContain('Park');
    expect(warnings).toEqual([expect.stringContaining('Not on the roster')]);
    expect((await world.sweep()).looked).toEqual([]);
    world.store.objects.delete(report.replace('report.html', 'scores.csv'));
    expect((await world.sweep()).looked).toMatchObject([{ reason: 'damaged' }]);
    await world.drain();
    expect(world.summary('hw').generation).toBeGreaterThan(generation);
    expect((await world.sweep()).looked).toEqual([]);
  });

  test.each([
    [{ boards: '../other/boards' }, '"boards" must be a path inside the batch'],
    [{ roster: '/etc/passwd' }, '"roster" must be a path inside'],
    [{ handins: 'nothing' }, '"handins" names "nothing"'],
    [{ problem: 1000 }, '"problem" must be one of'],
    [{ weights: { a: -1 } }, '"weights" must be'],
    [{ format: 2 }, '"format" must be 1'],
    [{ bords: 'boards' }, '"bords" is no setting'],
    [{ programs: true }, '"programs" is no setting'],
    ['{"problem":', 'board-grader.json is not valid JSON'],
  ])('with %j is an error that names the field', async (change, message) => {
    const world = await worldWith(
      await filesOf(typeof change === 'string' ? change : { ...SETTINGS, ...change }),
    );
    expect(world.summary('hw')).toMatchObject({ status: 'error', message: expect.stringContaining(message) });
  });

  test('upload --wait and results exit as score does, and results --scores gives what score gives', async () => {
    const [folder, bucket] = [save('hw', { ...(await filesOf()), 'handins/Choi': {} }), newFolder()];
    const uploaded = await cli(['upload', folder, '--bucket', bucket, '--wait']);
    expect([uploaded.status, uploaded.stdout]).toEqual([
      1,
      expect.stringMatching(/missing {2}Choi.*75 {2}Kim/s),
    ]);
    const outputsOf = async (...args) => {
      const [gradebook, feedback] = [output('marks.csv'), output('pages')];
      const { stdout, status } = await cli([
        ...args,
        '--format',
        'csv',
        '--gradebook',
        gradebook,
        '--feedback',
        feedback,
      ]);
      return [
        status,
        stdout,
        read(gradebook),
        read(join(feedback, 'Kim_1_assignsubmission_file/feedback.html')),
      ];
    };
    expect(await outputsOf('results', 'hw', '--bucket', bucket, '--scores')).toEqual(
      await outputsOf('score', folder),
    );
  });
});
