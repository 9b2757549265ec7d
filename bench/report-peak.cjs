// Preloaded into a measured process: writes its peak resident size in KB to descriptor 3.
const { existsSync, readFileSync, writeSync } = require('node:fs');

// On Linux maxRSS starts at the parent's size, which says nothing about this process.
const peak = () =>
  existsSync('/proc/self/status')
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

if (require('node:worker_threads').isMainThread) process.on('exit', () => writeSync(3, `${peak()}`));
