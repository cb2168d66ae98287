import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { drawn, useBrowser } from '../support/browser.js';
import { assertPlays, openGame, startGame, tag, tilesOf, TINY } from '../support/game-page.js';
import { SCRIPT } from '../support/site.js';

const tools = useBrowser();

const PACKS = ['tile-sets/mahjong', 'languages/es']
  .map((name) => `<script src="/dist/${name}.js"></script>`)
  .join('');
const ASKING = tag(`${TINY} lang="es-MX" tile-set="mahjong"`);

const namesOf = (game) =>
  tilesOf(game).evaluateAll((tiles) => tiles.map(({ ariaLabel }) => ariaLabel.split(',')[0]));

for (const [when, head, foot = ''] of [
  ['after the main script', SCRIPT + PACKS],
  ['before it', PACKS + SCRIPT],
  ['before it, with all after the element', '', PACKS + SCRIPT],
  ['deferred', (PACKS + SCRIPT).replaceAll('<script', '<script defer')],
]) {
  test(`packs work ${when}`, async () => {
    const { tab, game } = await openGame(tools, ASKING + foot, { head });
    await game.press('start');
    assert.ok((await namesOf(game)).includes('dragón rojo'));
    await assertPlays(tab);
  });
}

for (const [when, head, foot] of [
  ['first', PACKS + SCRIPT, ''],
  ['last', SCRIPT, PACKS],
]) {
  test(`messages renames a picture of a pack that comes ${when}`, async () => {
    const renaming = tag(`${TINY} tile-set="mahjong" messages='{"tile.red dragon":"chun"}'`);
    const { tab, game } = await openGame(tools, renaming + foot, { head });
    await game.press('start');
    assert.ok((await namesOf(game)).includes('chun'));
    assert.deepEqual(tab.problems, []);
  });
}

test('a missing pack is named once, and a late one applies in place with no global name', async () => {
  const { tab, game } = await startGame(tools, ASKING + ASKING);
  await game.match((await game.solution())[0]);
  const state = async () => [
    await game.get('record'),
    await tab.evaluate(() => Object.keys(window)),
  ];
  const before = await state();
  assert.deepEqual(
    tab.problems.map((problem) => /\S+\.js/.exec(problem)[0]),
    ['languages/es.js', 'tile-sets/mahjong.js'],
  );
  for (const name of ['tile-sets/mahjong', 'languages/es'])
    await tab.addScriptTag({ url: `/dist/${name}.js` });
  await drawn(tab);
  assert.deepEqual(await state(), before);
  assert.equal((await game.part('pause').innerText()).trim(), 'Pausa');
  assert.match((await namesOf(game))[0], /dragón|círculo/);
});

test('Shisen-Sho shows all 42 mahjong faces, and a flower matches another', async () => {
  const { tab, game } = await openGame(tools, tag('modes="shisen"'), { head: SCRIPT + PACKS });
  await game.press('mode');
  await game.press('start');
  assert.equal(new Set(await namesOf(game)).size, 42);
  await game.clear();
  const unlike = (await game.events()).filter(
    ({ tiles }) => tiles && tiles[0].name !== tiles[1].name,
  );
  assert.deepEqual([await game.get('status'), unlike.length, tab.problems], ['won', 4, []]);
});

test('anyone may add a set and a language, and what is missing falls back', async () => {
  const own = `<script>
    const Game = customElements.get('lian-lian-kan');
    Game.addTileSet('Signs', ['A', { text: 'B' }]);
    Game.addLanguage('eo', { pause: 'Paŭzo', 'tile.A': 'Aa' });
  </script>`;
  const { tab, game } = await startGame(
    tools,
    `<meta charset="utf-8">${tag('rows="2" columns="3" lang="eo" tile-set="signs"')}${own}`,
  );
  assert.deepEqual([...new Set(await namesOf(game))].sort(), ['Aa', 'B', 'diamond']);
  assert.match(await game.part('controls').innerText(), /Restart\s+Paŭzo/);
  assert.deepEqual(tab.problems, []);
  const refusal = await game.element.evaluate(({ constructor }) => {
    try {
      constructor.addTileSet('bad', ['A', {}]);
    } catch ({ message }) {
      return message;
    }
  });
  assert.match(refusal, /for face 2/);
});

test('the mahjong pack is ASCII, and at most 25 kB gzipped', () => {
  const pack = readFileSync(new URL('../../dist/tile-sets/mahjong.js', import.meta.url));
  assert.ok(pack.every((byte) => byte < 128) && gzipSync(pack).length <= 25_000);
});
