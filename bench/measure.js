import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs the contenders in turn, `rounds` times after one to warm the caches. Gives each one's median time and highest peak. */
export async function race(rounds, ...contenders) {
  const samples = contenders.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, contender] of contenders.entries()) samples[index].push(await contender());
  }
  return samples.map(([, ...counted]) => ({
    seconds: counted.map(({ seconds }) => seconds).sort((one, other) => one - other)[counted.length >> 1],
    megabytes: Math.max(...counted.map(({ megabytes = 0 }) => megabytes)),
  }));
}

/** A whole process, with its output thrown away. Any exit code but 0 stops the benchmark, so that no failure is timed. */
export function timeProcess(program, args, input = undefined) {
  const startedAt = performance.now();
  const { status, output } = spawnSync(program, args, { input, stdio: ['pipe', 'ignore', 'pipe', 'pipe'] });
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} ended with ${status}: ${output?.[2]}`);
  return { seconds, megabytes: Number(output[3]) / 1024 };
}

const NODE = [process.execPath, '--require', resolve('bench/report-peak.cjs')];

export const timeNode = (...args) => timeProcess(NODE[0], [...NODE.slice(1), ...args]);

/** As on Lambda, where the compiler and the garbage collector share the one core with the work. */
export const timeNodeOnOneCore = (...args) => timeProcess('taskset', ['-c', '0', ...NODE, ...args]);
