import assert from 'node:assert/strict';
import { test } from 'node:test';
import { giveName, onDisk, openMaker, playToWin } from '../support/maker-page.js';
import { useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';

const tools = useDemoSite();

test('a teacher turns a list into a lesson, downloads it, and a pupil finishes it', async () => {
  const maker = await openMaker(tools);
  await maker.press('Word lesson');
  await maker.useWords('Week 2\n1. luna = moon\n2. pan = bread');
  await maker.field('Win message').fill('¡Muy bien!');
  const download = await maker.download('Download the game');
  assert.match(download.name, /^week-2-\w{8}\.html$/);

  const { tab } = maker;
  await tab.goto(onDisk(download));
  await giveName(tab, 'Ana');
  const game = player(tab);
  await playToWin(game);
  assert.equal((await game.get('result')).correct, 2);
  await tab.getByText('¡Muy bien!').waitFor();
  assert.deepEqual(tab.problems, []);
});
