import type { Batch, Shard } from '../../batches/batch.js';
import { localBatch, readLocal, withLocalAnswers } from '../../batches/local-batch.js';
import { planBatch } from '../../batches/planning/plan.js';
import { kindClaiming } from '../../batches/planning/settings.js';
import type { BatchKind } from '../../bucket/kind.js';
import { type Checker, gradePlan, storedAnswers, watched } from '../../grading/pipeline.js';
import { gradeLocal } from '../../threads/grade-local.js';
import { onlyCase, type ReportingOptions, reportOn } from '../local-grading.js';
import { warn } from '../output.js';

export function run(
  path: string,
  options: ReportingOptions & { readonly expected?: string },
  kinds: readonly BatchKind[],
): Promise<number> {
  const batch = withLocalAnswers(localBatch(path, kinds), options.expected);
  return reportOn({ batch }, options, async (watch) => {
    const plan = planBatch(batch, readLocal);
    const [first] = await plan.catch(() => []);
    if (first && !first.alone) await passOnAdvice(kinds, batch, first, path);
    if (options.case === undefined) return gradeLocal(plan, options, batch.pathProblem, watch);
    const chosen: Checker = (chunks) => storedAnswers(onlyCase(chunks, options.case));
    return gradePlan(plan, readLocal, { ...options, pathProblem: batch.pathProblem }, watched(chosen, watch));
  });
}

/** The batch may be meant for another command. */
async function passOnAdvice(
  kinds: readonly BatchKind[],
  batch: Batch,
  first: Shard,
  path: string,
): Promise<void> {
  const claimant = 'files' in batch ? await kindClaiming(kinds, batch.files, readLocal) : undefined;
  for (const kind of kinds) {
    const advice = await kind.advise(path, first, kind === claimant);
    if (advice) warn(advice);
  }
}
