// The words by which a student's note is understood, in English and Korean. Each entry is one word, and never a phrase.
// A `*` stands for any letters. A Korean word may have any ending, unless a `$` closes it.
import { remembered } from '../../../core/text/remembered.js';

const WORDS = {
  /** A number after one of these is a board's. */
  board: '# board* problem* question* case* test* puzzle* number* no q',
  /** So is a number before one of these. */
  ordinalEnding: 'st nd rd th 째 번째 번은 번는 번도 번과 번의 번이랑 번하고 번부터 번까지',
  /** A number after one of these may be a board's. */
  mayNameBoard: 'about on for 문제$ 문항$ 보드$ 케이스$ 테스트$',
  /** These join one board's number to the next. */
  joiner: ', ~ & and or',
  /** A number after one of these belongs to a title, a class or a date. */
  title: `hw homework assignment exercise quiz pset sheet worksheet week lab lecture tutorial section class
    group team period room year chapter unit part level page version v due date python escape other jan*
    feb* mar march apr* jun june jul july aug* sep* oct* nov* dec december *과제 출석번호 숙제$ 실습$ 퀴즈$
    학년$ 분반$ 반$ 탈출$ 제$`,
  /** A number before one of these counts something else than moves. */
  unit: `am pm h hr* hour* min mins minute* sec secs second seconds ms day* week* tries attempts ways
    directions states cells walls points boards problems questions answers of 주 차 학년 학기 분반 교시 반
    조 장 강 월 일$ 시 분 초$ 가지 방향 칸 명 점 문제 문항`,
  /** A number before one of these counts moves. */
  move: 'tilt* move* 기울 움직 이동 만에',
  /** With these, a text speaks of the limit on the moves. */
  limit: '> than over within most max* limit* 최대 초과 넘 이내 이하 안에 제한',
  /** With these, it explains when an answer is -1, 0 or 1. */
  condition: 'if when whether otherwise mean means 경우 여부 *면$',

  /** These are an answer in words. */
  noWay: `impossible unsolvable unreachable none false minus negative zero fail* stuck nope 불가 실패
    마이너스 음수`,
  way: 'possible solvable yes true 가능 성공',
  /** These say that there is a way, or none, with a word of ability or a negation. */
  outcome: `way solution answer path solved done escape* reach* work works 탈출 되 돼 됨 됩 된 안되 안돼
    안됨 안됩 수$ 해$ 답`,
  ability: 'can 있',
  negation: `no not never cannot can't couldn't don't doesn't 못 말아 마세요 안$ 안되 안돼 안됨 안됩 없`,
  direction: 'left right up down north south east west ← ↑ → ↓ 왼 오른 위 아래 상$ 하$ 좌$ 우$',
  /** These give a board the answer of another. */
  pointer: 'same ditto see above below 같 동일 참고',
  /** These speak of the boards without an answer. */
  rest: 'rest others remaining 나머지',

  /** These change an answer or take it back, if the text says which or to what. */
  change: `ignore disregard withdraw* retract* cancel* scrap remove shorter draft reverse* flip* invert*
    opposite mixed wrong mistake typo oops actually instead rather should correction corrected edit update
    fix fixed change* replace swap* switch* forget scratch strike delete treat mind extra plus fewer less
    무시 취소 철회 무효 거꾸로 역순 반대 뒤집 수정 정정 변경 오타 잘못 삭제 제외 말고 아니 아님 아닌 틀 바꾸
    바꿔 바꿉 바뀌 고치 고쳐 고칠 고칩 지우 지워 지움 지웁 빼$ 빼고 빼주 빼겠`,
  /** These bring a second answer in, if a number comes with them. */
  secondThought: 'sorry wait really meant',
  /** These stand for all the answers at once. */
  whole: 'file submission everything order grade 파일 순서 채점',

  /** These say that there is no answer, or no sure one. */
  givingUp: `know idea clue sure unsure certain idk tbd todo skip* pass blank unsolved gave finish* solve
    figure couldn't didn't 모르 모름 몰라 못 패스 미해결 미완 미제출 미응답 포기 생략 자신 확실 확신`,
  /** These speak of the effort, or of the hand-in as a whole. */
  remark: `time took difficult* hard* tough* trick* easy easi* fun long interesting nice trivial enjoy*
    liked favorite favourite confus* collab* worked discussed help* name id total score upload* file*
    handout class late *submi* thank* 시간 난이도 어려 어렵 까다 헷갈 쉬 재미 재밌 힘들 오래 걸렸 걸림 도움
    친구 이름 학번 총 점수 파일 제출 수업 감사`,
  /** These speak of the way to an answer. */
  working: `red blue marble* hole wall* left up down then bfs dfs fall* think maybe probably guess* found
    exactly shortest minimum *checked verified hand code program 빨간 빨강 파란 파랑 구슬 구멍 벽 방향 왼
    오른 위로 아래로 기울 탐색 최소 아마 찍 코드 프로그램 손으로 검산 확인했`,
};

export type Kind = keyof typeof WORDS;

/** From 1 up. */
const NUMBERS = [
  'one once single 하나 한$ 일$',
  'two twice ii 둘$ 두$',
  'three thrice iii 셋 세$ 삼$',
  'four iv 넷 네$ 사$',
  'five 다섯 오$',
  'six vi 여섯 육$',
  'seven vii 일곱 칠$',
  'eight viii 여덟 팔$',
  'nine ix 아홉 구$',
  'ten 열$ 십$',
  'eleven',
  'twelve',
];
const ORDINALS = ['first 첫', ...'second third fourth fifth sixth seventh eighth ninth tenth'.split(' ')];
const LAST = 'last 마지막';

export const KOREAN_NUMERALS: readonly string[] = [...NUMBERS, ...ORDINALS].join().match(/[가-힣]+/g) ?? [];

export interface Entry {
  readonly kinds: readonly Kind[];
  readonly number?: number;
  /** For `third` 3, and for `last` infinity. */
  readonly ordinal?: number;
}

function patternOf(entries: string): RegExp {
  const words = entries.split(/\s+/).map((word) => word.replace(/[가-힣]$/, '$&*').replaceAll('*', '.*'));
  return new RegExp(`^(?:${words.join('|')})$`, 'i');
}

const KIND_PATTERNS = Object.entries(WORDS).map(
  ([kind, entries]) => [kind as Kind, patternOf(entries)] as const,
);
const [NUMBER_PATTERNS, ORDINAL_PATTERNS] = [NUMBERS.map(patternOf), ORDINALS.map(patternOf)];
const LAST_PATTERN = patternOf(LAST);

export const lookUp = remembered((word: string): Entry => {
  const placeAmong = (patterns: readonly RegExp[]): number | undefined =>
    patterns.findIndex((pattern) => pattern.test(word)) + 1 || undefined;
  return {
    kinds: KIND_PATTERNS.flatMap(([kind, pattern]) => (pattern.test(word) ? kind : [])),
    number: placeAmong(NUMBER_PATTERNS),
    ordinal: LAST_PATTERN.test(word) ? Infinity : placeAmong(ORDINAL_PATTERNS),
  };
});
