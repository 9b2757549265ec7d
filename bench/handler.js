import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  CreateBucketCommand,
  DeleteObjectCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import pMap from 'p-map';
import { startMinio } from '../scripts/services.js';
import { grading } from './command.js';
import { bundle, loadSource, writeJsonLines, writePairs } from './inputs.js';
import { race, timeNode, timeNodeOnOneCore, withRelease } from './measure.js';

const Bucket = 'bench';
const HANDLER = 'dist/handlers/grade.js';

const CLIENT = `
  import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
  const s3 = new S3Client({ forcePathStyle: true, requestChecksumCalculation: 'WHEN_REQUIRED', responseChecksumValidation: 'WHEN_REQUIRED' });
  const get = async (Key) => { for await (const _ of (await s3.send(new GetObjectCommand({ Bucket: '${Bucket}', Key }))).Body); };`;

/** Gets the keys, 32 at a time as the handler does, and puts as many bytes as the handler's parts have. */
const BARE_TRANSFER = `${CLIENT}
  export async function handler({ keys, partSizes }) {
    await Promise.all(Array.from({ length: 32 }, async () => { while (keys.length > 0) await get(keys.pop()); }));
    for (const size of partSizes) await s3.send(new PutObjectCommand({ Bucket: '${Bucket}', Key: 'bare', Body: Buffer.alloc(size) }));
  }`;

/** A fresh process that loads a bundle and invokes it once. */
function invoking(file, event, time = timeNodeOnOneCore) {
  const script = `import(${JSON.stringify(pathToFileURL(file))}).then(({ handler }) => handler(${JSON.stringify(event)}))`;
  return () => time('-e', script);
}

async function* withMinio(folder, use) {
  const stop = await startMinio(join(folder, 'minio'));
  try {
    const s3 = new S3Client({ forcePathStyle: true, requestChecksumCalculation: 'WHEN_REQUIRED' });
    await s3.send(new CreateBucketCommand({ Bucket }));
    // A deploy sets both.
    Object.assign(process.env, { BUCKET: Bucket, BATCHES: `s3://${Bucket}/batches/` });
    yield* use({
      put: (Key, Body) => s3.send(new PutObjectCommand({ Bucket, Key, Body })),
      list: async (Prefix) => (await s3.send(new ListObjectsV2Command({ Bucket, Prefix }))).Contents ?? [],
      remove: ({ Key }) => s3.send(new DeleteObjectCommand({ Bucket, Key })),
    });
  } finally {
    await stop();
  }
}

export function handler(folder) {
  return withMinio(folder, async function* ({ put, list, remove }) {
    const source = await loadSource(folder);
    const bare = await bundle(BARE_TRANSFER, folder, 'bare');
    writeJsonLines(source, join(folder, 'million.jsonl'), 1e6);
    writePairs(source, join(folder, 'pairs'), 1000);

    for (const [batch, work] of [
      ['million.jsonl', 'one file of 1,000,000 cases'],
      ['pairs', '2,000 small files'],
    ]) {
      const path = join(folder, batch);
      const names = statSync(path).isFile() ? [batch] : readdirSync(path).map((name) => `${batch}/${name}`);
      await pMap(names, (name) => put(`batches/${name}`, readFileSync(join(folder, name))), {
        concurrency: 16,
      });
      // Without its earlier verdicts and state, the handler has to grade everything again.
      const afresh = async (build) => {
        await pMap([...(await list('verdicts/')), ...(await list('state/'))], remove);
        return invoking(join(build, HANDLER), { batch })();
      };
      await afresh('.');
      const partSizes = (await list('verdicts/'))
        .filter(({ Key }) => Key.includes('part-'))
        .map(({ Size }) => Size);
      const transfer = invoking(bare, { keys: names.map((name) => `batches/${name}`), partSizes });

      const [handled, local, moved] = await race(
        5,
        withRelease(afresh),
        grading(path, timeNodeOnOneCore),
        transfer,
      );
      yield [
        `the handler on MinIO, ${work}`,
        handled,
        'local grading, plus bare GETs and PUTs',
        { seconds: local.seconds + moved.seconds },
      ];
    }
  });
}

/** Both load their bundle and make an S3 client. Neither sends a request. */
export function coldStart(folder) {
  return withMinio(folder, async function* () {
    const client = await bundle(`${CLIENT} export const handler = () => s3;`, folder, 'client');
    const [ready, bare] = await race(
      31,
      withRelease((build) => invoking(join(build, HANDLER), { Records: [] }, timeNode)()),
      invoking(client, {}, timeNode),
    );
    yield ["the handler's cold start", ready, 'a bundle of the S3 client alone', bare];
  });
}
