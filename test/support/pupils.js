// Plays a published lesson as a pupil does, and reads the teacher's tables.
import { gunzipSync } from 'node:zlib';
import { listCode } from '../../demo/published/pairs.js';
import { writeLine } from '../../demo/published/result-line.js';
import { giveName } from './maker-page.js';
import { player } from './player.js';

export const FOUR = 'luna = moon\npan = bread\nmar = sea\nsol = sun';
export const numbered = (length) =>
  Array.from({ length }, (_, n) => `palabra${n} = word${n}`).join('\n');

/** Opens a game afresh, and says who is playing if there is a `name`. */
export async function visit(tab, address, name) {
  await tab.goto('about:blank');
  await tab.goto(address);
  if (name) await giveName(tab, name);
  await player(tab).part('overlay').waitFor();
  return player(tab);
}

/** Picks a word, and then another's partner. */
export async function mismatch(game) {
  const [board, [first, second]] = [await game.get('board'), await game.solution()];
  const isWord = ([row, column]) => board[row][column] > 0;
  await game.match([first.find(isWord), second.find((cell) => !isWord(cell))]);
}

export async function playRound(game, { withMistake } = {}) {
  await game.element.evaluate((element) => element.status === 'playing' || element.start());
  if (withMistake) await mismatch(game);
  await game.clear();
}

/** Plays to the last screen. Returns the first pair that was missed, if any was. */
export async function finish(game, options) {
  await playRound(game, options);
  while (!(await game.get('result')).isComplete) await playRound(game);
  return (await game.get('result')).missed[0]?.faces.join(' = ');
}

export async function handIn(scope) {
  await scope.getByRole('button', { name: 'Hand in' }).click();
  return scope.getByLabel('Your result').inputValue();
}

/** The first cells of each row of a table in Results. */
export const rowsOf = (maker, name, count = 2) =>
  maker.tab
    .getByRole('table', { name, exact: true })
    .locator('tbody tr')
    .evaluateAll(
      (rows, count) =>
        rows.map(({ cells }) =>
          [...cells].slice(0, count).map((cell) => cell.innerText.trim().split('\n')[0]),
        ),
      count,
    );

/** The line that a pupil would hand in from this link, with these places missed. */
export function lineFor(link, name, missed = [], { pupil = 'aaaaa', time = 1 } = {}) {
  const { id, tiles } = JSON.parse(gunzipSync(Buffer.from(link.split('/').at(-1), 'base64url')));
  const percent = Math.round(100 - (100 * missed.length) / tiles.length);
  return writeLine({ name, percent, game: id, list: listCode(tiles), pupil, time, missed });
}
