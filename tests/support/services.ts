import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll, vi } from 'vitest';
import { newFolder } from './files.js';

/** A missing program fails the test; it never skips. */
export function findProgram(name) {
  const folders = [resolve('.services/bin'), ...process.env.PATH.split(delimiter)];
  const found = folders
    .flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)])
    .find(existsSync);
  if (found) return found;
  throw new Error(`${name} is missing. Run "bash scripts/install-services.sh", or put it on PATH.`);
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function useServer(name, argumentsFor, readyPath, env = {}) {
  let server;
  beforeAll(async () => {
    const port = await freePort();
    server = spawn(findProgram(name), argumentsFor(port), {
      env: { ...process.env, ...env },
      stdio: 'ignore',
    });
    const endpoint = `http://127.0.0.1:${port}`;
    const isReady = async () => {
      if (!(await fetch(endpoint + readyPath)).ok) throw new Error(`${name} is not ready.`);
    };
    await vi.waitFor(isReady, { timeout: 60_000, interval: 100 });
    process.env.AWS_ENDPOINT_URL = endpoint;
  });
  afterAll(async () => {
    if (server?.kill('SIGKILL')) await once(server, 'exit');
  });
}

export function useMinio() {
  useServer(
    'minio',
    (port) => ['server', newFolder(), '--address', `127.0.0.1:${port}`],
    '/minio/health/cluster',
    {
      MINIO_ROOT_USER: process.env.AWS_ACCESS_KEY_ID,
      MINIO_ROOT_PASSWORD: process.env.AWS_SECRET_ACCESS_KEY,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
      MINIO_CALLHOME_ENABLE: 'off',
    },
  );
}

export function useMoto() {
  useServer('moto_server', (port) => ['-H', '127.0.0.1', '-p', `${port}`], '/moto-api/');
}
