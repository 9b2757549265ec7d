// What `upload` and `results` do with an assignment.
import type { Batch, Member } from '../../../core/batches/batch.js';
import { readLocal } from '../../../core/batches/local-batch.js';
import { placeOf } from '../../../core/batches/open-files.js';
import { listBatch } from '../../../core/batches/planning/members.js';
import { isDataName } from '../../../core/batches/planning/naming.js';
import { isSettingsFile, SETTINGS_FILE } from '../../../core/batches/planning/settings.js';
import { neededFiles } from '../../../core/bucket/client/needed-files.js';
import { type Parcel, placesAround } from '../../../core/bucket/client/parcel.js';
import type { KindClient } from '../../../core/bucket/kind.js';
import type { Summary } from '../../../core/bucket/layout/summary.js';
import { formatFor } from '../../../core/cli/deliver.js';
import { GraderError } from '../../../core/errors.js';
import type { ProblemId } from '../../../core/puzzles/problems.js';
import type { ScoreChange } from '../../../core/reports/history.js';
import type { Store } from '../../../core/storage/store.js';
import { readScores } from '../bucket/read-scores.js';
import { CLASS_LISTING } from '../listing.js';
import type { ClassDestination } from './deliver-class.js';

export const assignmentClient: KindClient = {
  parcel,
  present,
  compare,
  koreanMessages: async () => (await import('../sentences/korean/index.lazy.js')).templates,
};

/** Every hand-in goes whole, with the files that the settings name. */
async function parcel(batch: Batch, problem: ProblemId | undefined): Promise<Parcel> {
  const [{ planClass }, { partsOf }] = await Promise.all([import('../plan.js'), import('../parts.js')]);
  const members = await listBatch(batch, readLocal, CLASS_LISTING);
  const [shard] = await planClass(batch, readLocal);
  if (problem && shard?.assignment.problem !== problem)
    throw new GraderError(`${SETTINGS_FILE} or its boards name another problem than --problem ${problem}.`);
  const { set, roster, decisions, download } = await partsOf(batch, readLocal, {});
  // A file that belongs to nobody may be a hand-in that went astray, unless nothing in its name suggests work.
  const strays = new Set(shard?.assignment.strays.filter((path) => !isDataName(path)));
  const needed = [
    ...(await neededFiles(set?.shards ?? [], readLocal)).keys(),
    ...download.members.filter(({ path }) => !strays.has(path)),
    ...[roster, decisions].filter((file) => file !== undefined),
  ];
  const places = new Set(needed.flatMap(placesAround));
  const isNeeded = (file: Member): boolean =>
    file.path.endsWith('/') || isSettingsFile(file.path) || places.has(placeOf(file));
  const leftBehind = members.filter((file) => !isNeeded(file)).map(({ path }) => path);
  return { files: members.filter(isNeeded), cuts: new Map(), leftBehind, read: readLocal };
}

/** An assignment's text is its table. Its other formats are its rows, unless the scores are asked for. */
async function present(
  store: Store,
  summary: Summary,
  options: ClassDestination & { readonly scores?: boolean },
): Promise<number | undefined> {
  const { scores, student, feedback, gradebook } = options;
  const wantsScores = scores || (student ?? feedback ?? gradebook) !== undefined;
  const isTable =
    formatFor(options) === 'text' || (formatFor(options) === 'html' && options.language !== undefined);
  if (!wantsScores && !(summary.scores && isTable)) return undefined;
  const { storedClass } = await import('../bucket/stored-class.js');
  return (await import('./deliver-class.js')).deliverClass(await storedClass(store, summary), options);
}

async function compare(store: Store, before: Summary, after: Summary): Promise<ScoreChange[]> {
  const changes = new Map<string, ScoreChange>();
  for (const [side, { scores: key }] of [
    ['to', after],
    ['from', before],
  ] as const) {
    const scores = key === undefined ? undefined : await readScores(store, key);
    for (const { student, id, score, status } of scores?.students ?? [])
      changes.set(id ?? student, {
        student,
        id,
        from: null,
        to: null,
        ...changes.get(id ?? student),
        [side]: score ?? status,
      });
  }
  return [...changes.values()].filter(({ from, to }) => from !== to);
}
