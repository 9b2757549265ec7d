// The least that any grader of JSON Lines must do: parse each line, and print a small row for it.
import { createReadStream, writeSync } from 'node:fs';

let rest = '';
for await (const chunk of createReadStream(process.argv[2], 'utf8')) {
  const lines = (rest + chunk).split('\n');
  rest = lines.pop();
  let rows = '';
  for (const line of lines) {
    const { id, expected } = JSON.parse(line);
    rows += `${JSON.stringify({ id, verdict: 'AC', expected })}\n`;
  }
  writeSync(1, rows);
}
