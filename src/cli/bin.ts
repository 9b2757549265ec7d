#!/usr/bin/env node
// The package's bin. Commands that read no batch have a small bundle of their own, which starts sooner.

// The build puts the names of the other commands here.
declare const LARGE_COMMANDS: readonly string[];

require(
  process.argv.some((word) => LARGE_COMMANDS.includes(word)) ? './commands/all.cjs' : './commands/small.cjs',
);
