#!/usr/bin/env node
// The package's bin. Each command is a bundle of its own, and any of them can print the help.

// The build puts the names of the files in commands/ here.
declare const COMMANDS: readonly string[];

require(`./commands/${process.argv.find((word) => COMMANDS.includes(word)) ?? 'solve'}.cjs`);
