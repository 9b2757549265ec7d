import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN } from './command.js';
import { loadSource, writePairs } from './inputs.js';
import { race, timeNode, timeProcess } from './measure.js';

const SOURCE = `#include <iostream>
#include <set>
#include <vector>
int main() {
  std::vector<std::string> rows(8);
  for (auto &row : rows) std::cin >> row;
  std::set<int> alive{56};
  for (int second = 0; second < 8; second++) {
    auto isWall = [&](int r, int c, int t) { return r >= t && rows[r - t][c] == '#'; };
    std::set<int> next;
    for (int cell : alive)
      for (int r = std::max(cell / 8 - 1, 0); r < std::min(cell / 8 + 2, 8); r++)
        for (int c = std::max(cell % 8 - 1, 0); c < std::min(cell % 8 + 2, 8); c++)
          if (!isWall(r, c, second) && !isWall(r, c, second + 1)) next.insert(r * 8 + c);
    alive = next;
  }
  std::cout << !alive.empty() << "\\n";
}`;

const LOOP = `g++ -O2 -o "$1.bin" "$1" &&
  for case in "$0"/*.in; do "$1.bin" <"$case" | cmp - "\${case%in}out" || exit 1; done`;

export async function* judge(folder) {
  const pairs = writePairs(await loadSource(folder), join(folder, 'pairs'), 1000, ['16954']);
  const source = join(folder, 'main.cpp');
  writeFileSync(source, SOURCE);
  const [judged, looped] = await race(
    3,
    () => timeNode(MAIN, 'judge', pairs, source),
    () => timeProcess('taskset', ['-c', '0', 'sh', '-c', LOOP, pairs, source]),
  );
  yield [
    '`judge` on C++ source, 1,000 cases',
    judged,
    'g++ and a shell loop with `cmp`, on one core',
    looped,
  ];
}
