#!/usr/bin/env node
// The package's bin. It is built as one small CommonJS file with `solve` alone in it, which starts much sooner
// than a tree of ES modules. Every other command is in the full build beside it.
const FULL_BUILD: string = './cli/main.js';

void (process.argv[2] === 'solve' ? import('./main.js') : import(FULL_BUILD));
