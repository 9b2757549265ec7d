import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newFolder } from '../support/files.js';

/** The project in a folder of its own, so that tests which package it do not share .serverless/. */
export function copyOfService() {
  const folder = newFolder();
  for (const name of ['serverless.yml', 'package.json', 'scripts', 'handlers', 'src'])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}
