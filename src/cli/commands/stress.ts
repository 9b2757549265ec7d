import { endAllPrograms } from '../../programs/run-program.js';
import { type StressResult, stress } from '../../programs/stress.js';
import { type ProblemId, problemById } from '../../puzzles/problems.js';
import { drawBoard, drawProof } from '../../reports/drawing.js';
import { proofOf } from '../../reports/proofs.js';
import { DISCRIMINATING_COUNT } from '../../suites/discriminating.js';
import { countInWords, plural } from '../../text/figures.js';
import { printableJson, visible, visibleLines } from '../../text/terminal.js';
import { EXIT, print } from '../output.js';
import { type ProgramOptions, programFrom } from '../program-options.js';
import { ProgressLine } from '../progress.js';

interface Options extends ProgramOptions {
  readonly problem: ProblemId;
  readonly seed: string;
  readonly budget: number;
  readonly count?: number;
  readonly format: 'text' | 'json';
}

export async function run(command: string[], options: Options): Promise<number> {
  const { program, jobs } = programFrom(command, options);
  const progress = new ProgressLine();
  const result = await stress(program, {
    problem: problemById(options.problem),
    seed: options.seed,
    jobs,
    budgetSeconds: options.budget,
    mostBoards: options.count ?? Infinity,
    onRun: (phase, runs) => progress.update(() => `${phase}: ${plural(runs, 'run')}`),
  }).finally(() => {
    progress.clear();
    endAllPrograms();
  });
  await print(`${options.format === 'json' ? asJson(result) : describe(result, options.seed).join('\n')}\n`);
  return result.failure ? EXIT.failed : EXIT.passed;
}

function asJson({ tried, failure }: StressResult): string {
  if (!failure) return JSON.stringify({ tried });
  const { solved, trial, mistake } = failure;
  const { board, answer, moves } = solved;
  return printableJson(JSON.stringify({ board, answer, moves, ...trial, mistake: mistake?.name, tried }));
}

function describe({ tried, failure }: StressResult, seed: string): string[] {
  if (!failure) {
    const discriminating = Math.min(tried, DISCRIMINATING_COUNT);
    return [
      `No failure on ${plural(tried, 'board')}: ${discriminating} discriminating and ${countInWords(tried - discriminating)} random, with seed ${visible(seed)}.`,
    ];
  }
  const { solved, trial, mistake } = failure;
  const indented = (lines: string[]): string[] => lines.map((line) => `    ${line}`.trimEnd());
  return [
    `${trial.verdict} on board ${countInWords(tried)}, shrunk to:`,
    '',
    ...drawBoard(solved.board),
    '',
    'The right answer:',
    ...indented([...solved.answer.split('\n'), '', ...drawProof(solved, proofOf(solved))]),
    '',
    "The program's output:",
    ...indented(trial.output === '' ? ['(none)'] : visibleLines(trial.output).slice(0, 10)),
    '',
    visible(trial.message ?? ''),
    ...(mistake ? [`It behaves just like the known mistake ${mistake.name}. ${mistake.description}`] : []),
  ];
}
