// Version 1 records and the rules of a round, written from the docs and not from the engine.
import {
  afterPair,
  canMatch,
  isAmong,
  isDeadEnd,
  startingPosition,
} from './reference-obstacles.js';
import { facesMatch, isPermutation, occupiedCells } from './reference.js';

export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
export const ACTIONS = ['now', 'match', 'bomb', 'hint', 'shuffle', 'undo', 'freeze', 'give-up'];

const spell = (n) => (n < 32 ? DIGITS[n] : DIGITS[32 + (n % 32)] + spell(Math.floor(n / 32)));

/** An action is `{name, wait, cells}`: milliseconds since the last, and cells counted row by row. */
export function encode(options, actions) {
  const header = JSON.stringify(options).split('');
  const numbers = actions.flatMap(({ name, wait = 0, cells = [0] }) => [
    ACTIONS.indexOf(name) + 8 * cells[0],
    ...cells.slice(1),
    wait,
  ]);
  const codeUnits = header.map((unit) => unit.charCodeAt(0));
  return `v1-${[header.length, ...codeUnits, ...numbers].map(spell).join('')}`;
}

export function decode(record) {
  const numbers = record
    .trim()
    .slice(3)
    .match(/[w-zA-Z_-]*[0-9a-v]/g)
    .map((word) => [...word].reduceRight((sum, c) => sum * 32 + (DIGITS.indexOf(c) % 32), 0));
  const options = JSON.parse(String.fromCharCode(...numbers.splice(0, numbers.shift())));
  const actions = [];
  while (numbers.length > 0) {
    const code = numbers.shift();
    const name = ACTIONS[code % 8];
    const hasCells = name === 'match' || name === 'bomb';
    const cells = hasCells ? [Math.floor(code / 8), numbers.shift()] : undefined;
    actions.push({ name, cells, wait: numbers.shift() });
  }
  return { options, actions };
}

function demand(condition, rule) {
  if (!condition) throw new Error(`The record breaks a rule: ${rule}`);
}

/**
 * Plays the record of a dealt round, and throws if it breaks a rule. `Game` only fills in the
 * defaults and supplies what is random: the deal, and each shuffle's result.
 */
export function replay(record, Game) {
  const { options, actions } = decode(record);
  const fresh = new Game(options);
  const rules = fresh.options;
  const { columns, twoFaced, timeLimit, timeBonus = 0 } = rules;
  const combo = rules.scoring === 'combo';
  const history = [];
  let state = { ...startingPosition(fresh.board, rules), score: 0, streak: 0, matchedAt: 0 };
  let [now, frozenUntil, status] = [0, 0, 'playing'];
  let deadline = rules.timeLimit * 1000 || Infinity;
  let fewestTiles = Infinity;
  const left = () => deadline - Math.max(now, frozenUntil);

  const remove = (cells, isMatch) => {
    const extendsStreak = combo && isMatch;
    history.push(state);
    const streak = extendsStreak && now - state.matchedAt <= 4000 ? state.streak : 0;
    const position = afterPair(state, cells, rules);
    const tiles = occupiedCells(position.board).length;
    if (isMatch && timeLimit && tiles < fewestTiles) {
      deadline += Math.min(timeBonus * 1000, timeLimit * 1000 - left());
    }
    fewestTiles = Math.min(fewestTiles, tiles);
    let score = state.score + 100 + 20 * Math.min(streak, 10);
    if (tiles === 0) status = 'won';
    if (status === 'won' && combo && timeLimit) score += 10 * Math.floor(left() / 1000);
    state = { ...position, score, streak: extendsStreak ? streak + 1 : 0, matchedAt: now };
  };
  const shuffleAfter = (index) => {
    const { board } = Game.from(encode(options, [...actions.slice(0, index + 1), { name: 'now' }]));
    demand(isPermutation(state.board, board), 'a shuffle keeps the faces and the cells');
    state = { ...state, board };
  };
  const isStuck = () => isDeadEnd(state, rules);

  actions.forEach(({ name, wait, cells: indexes }, index) => {
    demand(status === 'playing' || wait === 0, 'the clock stops at the end');
    now += wait;
    demand(now <= deadline, 'the clock stops at the limit');
    if (now === deadline) status = 'lost';
    demand((name === 'now') === (index === actions.length - 1), '"now" comes last');
    if (name === 'now') return;
    demand(status === 'playing', 'no action follows the end');
    const supply = `${name}s`;
    if (typeof rules[supply] === 'number') demand(rules[supply]-- > 0, `too many ${supply}`);

    const cells = indexes?.map((cell) => [Math.floor(cell / columns), cell % columns]);
    if (name === 'match') demand(canMatch(state, ...cells, rules), 'a match links');
    if (name === 'bomb') demand(facesMatch(state.board, ...cells, twoFaced), 'a bomb matches');
    if (name === 'bomb') demand(!isAmong(state.ice, cells[0]), 'a bomb starts on a free tile');
    if (cells) remove(cells, name === 'match');
    if (cells && status === 'playing' && rules.autoShuffle && isStuck()) shuffleAfter(index);
    if (name === 'shuffle') shuffleAfter(index);
    if (name === 'hint') demand(!isStuck(), 'a hint needs a move');
    if (name === 'undo') demand((state = history.pop()), 'an undo needs a removal');
    if (name === 'give-up') status = 'lost';
    if (name === 'freeze') {
      demand(rules.timeLimit && now >= frozenUntil, 'a freeze needs a running countdown');
      [frozenUntil, deadline] = [now + 10_000, deadline + 10_000];
    }
  });
  const { board, score, stones, ice } = state;
  const timeLeft = timeLimit ? left() / 1000 : null;
  return { board, score, status, elapsed: now / 1000, timeLeft, obstacles: { stones, ice } };
}
