#!/usr/bin/env node
// The package's bin. It loads only the bundle that has the command.

// The build puts the name of each command's bundle here.
declare const BUNDLE_OF_COMMAND: Readonly<Record<string, string>>;

const word = process.argv.slice(2).find((one) => one !== '--') ?? '';

// The bundle of `grade` also has the help of every command.
require(`./commands/${BUNDLE_OF_COMMAND[Object.hasOwn(BUNDLE_OF_COMMAND, word) ? word : 'grade']}.cjs`);
