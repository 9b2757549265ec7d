// A hand-in of a program. Only the command imports this, so that no handler can run one.
import pMap from 'p-map';
import { readStart } from '../../batches/batch-file.js';
import { openFiles } from '../../batches/open-files.js';
import { judged } from '../../grading/cases.js';
import type { Row } from '../../grading/row.js';
import { type RunSettings, withSources } from '../../programs/build.js';
import { counterexampleFor } from '../../programs/counterexample.js';
import { buildFailureRow } from '../../programs/judge.js';
import type { Program } from '../../programs/run-program.js';
import {
  isSource,
  MOST_SOURCE_BYTES,
  mainCandidates,
  type SourceFile,
  withCompanions,
} from '../../programs/sources.js';
import { tryProgram } from '../../programs/trial.js';
import { decode } from '../../text/decode.js';
import { type BoardSet, marksFor } from '../board-set.js';
import { NeedsReview, review, wholeFiles } from '../review.js';
import type { Marked, Marker } from './marker.js';

/** After so many boards on which it hangs, a program is tried on no more. */
const MOST_TIMEOUTS = 10;
const MOST_SOURCES = 200;

type Settings = RunSettings & { readonly jobs: number };

export function programsMarker(set: BoardSet, settings: Settings): Marker {
  return async (files, read) => {
    const broken = files.find(({ fault }) => fault);
    if (broken?.fault)
      throw new NeedsReview(review('unreadable', wholeFiles([broken.path]), { cause: broken.fault }));
    const members = files.filter(({ path }) => isSource(path));
    if (members.length > MOST_SOURCES || members.some(({ size }) => size > MOST_SOURCE_BYTES))
      throw new NeedsReview(review('over-limit', [], { limit: MOST_SOURCES, of: 'sources' }));
    const open = await openFiles(members, read);
    const sources: SourceFile[] = [];
    for (const member of members)
      sources.push({ path: member.path, text: decode(await readStart(open(member), member.size)) });

    const candidates = mainCandidates(sources);
    const [main] = candidates;
    if (!main)
      throw new NeedsReview(
        review('nothing-read', wholeFiles(files.map(({ path }) => path)), { wanted: 'program' }),
      );
    const paths = candidates.map(({ path }) => path);
    if (paths.length > 1) throw new NeedsReview(review('several-programs', wholeFiles(paths)));
    return withSources(withCompanions(main, sources), settings, async (built) =>
      'command' in built
        ? markProgram(built, main.path, set, settings.jobs)
        : {
            ...marksFor(set, []),
            program: main.path,
            message: built.message,
            rows: [buildFailureRow(main.path, built)],
          },
    );
  };
}

async function markProgram(program: Program, file: string, set: BoardSet, jobs: number): Promise<Marked> {
  let timeouts = 0;
  const tried = await pMap(
    set.cases,
    async (solvedCase): Promise<Row[]> => {
      if (timeouts >= MOST_TIMEOUTS) return [];
      const trial = await tryProgram(program, solvedCase.solved);
      if (trial.verdict === 'TLE') timeouts++;
      return [judged({ ...solvedCase, file, untidiness: undefined, warnings: undefined }, trial).row];
    },
    { concurrency: jobs },
  );
  const rows = tried.flat();
  if (rows.length < tried.length)
    throw new NeedsReview(
      review('untried-boards', wholeFiles([file]), {
        timeouts: MOST_TIMEOUTS,
        untried: tried.length - rows.length,
      }),
    );

  // Shrinking a board on which it hangs takes a whole time limit a step.
  const failed = set.cases.filter((_, index) => rows[index]?.verdict !== 'AC');
  const start =
    set.cases.find((_, index) => !['AC', 'TLE'].includes(rows[index]?.verdict ?? '')) ?? failed[0];
  const counterexample =
    start &&
    (await counterexampleFor(
      program,
      start.solved,
      set.cases.map(({ solved }) => solved.board),
    ));
  return { ...marksFor(set, rows), program: file, counterexample, rows };
}
