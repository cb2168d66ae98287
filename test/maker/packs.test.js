import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page } from '../support/site.js';
import { CLIPBOARD, onDisk, openMaker, playToWin } from '../support/maker-page.js';

const tools = useDemoSite();

const MAHJONG_NAME = /dot|circle|bamboo|character|wind|dragon/i;

/** Calls `check` with the game in the preview, and then with the one in each export. */
async function inEveryExport(maker, check) {
  await maker.press('Opening');
  await check(await maker.preview());
  const script = tools.site.add((await maker.downloadScript()).buffer, { path: '/own/game.js' });
  const codes = [
    await maker.copyEmbedCode(),
    await maker.copyShortCode(),
    `<script src="${script}"></script>`,
  ];
  const addresses = [
    ...codes.map((code) => tools.site.add(page(code, { head: '', lang: 'ja' }))),
    await maker.getLink(),
    onDisk(await maker.download('Download the game')),
    onDisk(await maker.download('Download for an LMS')),
  ];
  await maker.press('For developers');
  addresses.push(onDisk(await maker.download('Download its files')));
  for (const address of addresses) {
    await maker.tab.goto(address);
    await check(player(maker.tab));
  }
  assert.deepEqual(maker.tab.problems, []);
}

async function packsInZip(maker) {
  await maker.press('For developers');
  const { buffer } = await maker.download('Download its files');
  await maker.press('Close');
  return Object.keys(unzipSync(buffer)).filter((path) => path.includes('/'));
}

test('the mahjong tiles come with every export', async () => {
  const maker = await openMaker(tools, { rows: 2, columns: 2 }, CLIPBOARD);
  await maker.field('Tiles').selectOption('Mahjong');
  await inEveryExport(maker, async (game) => {
    await playToWin(game);
    const [{ tiles }] = (await game.events()).filter(({ type }) => type === 'score');
    assert.match(tiles[0].name, MAHJONG_NAME);
  });
});

test('a language comes with every export', async () => {
  const maker = await openMaker(tools, undefined, CLIPBOARD);
  await maker.field('Language').selectOption('Español');
  await inEveryExport(maker, (game) => game.element.getByText('Cómo jugar').first().waitFor());
});

test('a language of the full file comes as a pack too, and no other does', async () => {
  const maker = await openMaker(tools, { lang: 'zh-TW' }, CLIPBOARD);
  assert.deepEqual(await packsInZip(maker), ['languages/zh-Hant.js']);
  await inEveryExport(maker, (game) => game.part('start').getByText('開始').waitFor());
});

test('the adventure, the modes and the time bonus are plain fields', async () => {
  const maker = await openMaker(tools);
  await maker.field('Time bonus').selectOption('5 seconds a match');
  assert.equal((await (await maker.preview()).get('options')).timeBonus, 5);

  await maker.field('Way to play').selectOption('The adventure');
  const shown = await maker.shown();
  assert.equal(shown.levels, 'adventure');
  assert.equal(await maker.field('Next visit').inputValue(), 'on');
  assert.deepEqual(await packsInZip(maker), []);

  await maker.field('Way to play').selectOption('Choice of modes');
  await (await maker.preview()).element.getByRole('button', { name: /Shisen-Sho/ }).waitFor();
  assert.deepEqual(await packsInZip(maker), ['tile-sets/mahjong.js']);
  assert.deepEqual(maker.tab.problems, []);
});
