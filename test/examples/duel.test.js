import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, stopClock } from '../support/browser.js';
import { assertSoundPage, useDemoSite } from '../support/demo-site.js';
import { fingersOn } from '../support/fingers.js';
import { player } from '../support/player.js';

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
const COUNT_MS = 2100;

const tools = useDemoSite();

async function openDuel() {
  const tab = await tools.visit('examples/duel.html', TABLET);
  await stopClock(tab);
  await tab.reload();
  const sides = [0, 1].map((side) => tab.getByRole('region').nth(side));
  const press = (name) => tab.getByRole('button', { name }).tap();
  return {
    tab,
    press,
    games: sides.map((side) => player(side)),
    wins: () => Promise.all(sides.map((side) => side.getByText('Wins').innerText())),
    heading: () => tab.getByRole('heading', { level: 1 }).innerText(),
    time: () => tab.getByRole('timer').innerText(),
    async countIn(name) {
      await press(name);
      await tab.clock.runFor(COUNT_MS);
      await drawn(tab);
    },
  };
}

const both = (games, name) => Promise.all(games.map((game) => game.get(name)));

test('two players tap at once on the same board; the first to clear it wins, and a rematch is new', async () => {
  const { tab, games, countIn, heading, wins } = await openDuel();
  await tab.getByLabel('Second player').fill('<b>Owls');
  await tab.getByLabel('Small').check();
  await countIn('Start the duel');
  const [board, other] = await both(games, 'board');
  assert.deepEqual(other, board);

  const fingers = await fingersOn(tab);
  for (const cell of (await games[0].solution()).slice(0, 3).flat()) {
    await fingers.overlap(await games[0].centre(cell), await games[1].centre(cell));
  }
  assert.deepEqual(await both(games, 'pairsLeft'), [5, 5]);
  await games[1].win('tap');
  assert.equal(await heading(), '<b>Owls wins!');
  assert.deepEqual(await both(games, 'status'), ['lost', 'won']);

  await countIn('Rematch');
  const boards = await both(games, 'board');
  assert.deepEqual(boards[0], boards[1]);
  assert.notDeepEqual(boards[0], board);
  await tab.reload();
  assert.deepEqual(await wins(), ['Wins: 0', 'Wins: 1']);
  assert.equal(await tab.getByLabel('Second player').inputValue(), '<b>Owls');
  assert.deepEqual(tab.problems, []);
});

test('a reload pauses the duel, which then goes on', async () => {
  const { tab, games, countIn, heading, time } = await openDuel();
  await countIn('Start the duel');
  await games[0].match((await games[0].solution())[0], 'tap');
  await tab.clock.runFor(10_500);
  await tab.reload();
  assert.deepEqual([await heading(), await time()], ['Paused', '1:20']);
  await countIn('Continue');
  assert.deepEqual(
    [await both(games, 'pairsLeft'), await both(games, 'status')],
    [
      [17, 18],
      ['playing', 'playing'],
    ],
  );
});

test('when the one countdown ends, more pairs win, and as many are a tie', async () => {
  const { tab, games, countIn, heading, time, wins } = await openDuel();
  await countIn('Start the duel');
  await tab.clock.runFor(30_000);
  assert.equal(await time(), '1:00');
  await tab.clock.runFor(61_000);
  assert.equal(await heading(), 'It’s a tie!');
  assert.deepEqual(await wins(), ['Wins: 0', 'Wins: 0']);

  await countIn('Rematch');
  await games[0].match((await games[0].solution())[0], 'tap');
  await tab.clock.runFor(91_000);
  assert.equal(await heading(), 'Red wins!');
  assert.deepEqual(await wins(), ['Wins: 1', 'Wins: 0']);
  await tab.clock.resume();
  await assertSoundPage(tab);
});

test('both games pause together, by the button or when one does by itself', async () => {
  const { tab, games, press, countIn, heading, time } = await openDuel();
  await countIn('Start the duel');
  const ways = [() => press('Pause'), () => games[1].element.evaluate((game) => game.pause())];
  for (const pause of ways) {
    await pause();
    await tab.clock.runFor(20_000);
    assert.deepEqual(await both(games, 'status'), ['paused', 'paused']);
    await countIn('Continue');
    assert.deepEqual(await both(games, 'status'), ['playing', 'playing']);
    assert.equal(await time(), '1:30');
  }
  await press('Pause');
  await press('End the duel');
  assert.equal(await heading(), 'Duel');
});
