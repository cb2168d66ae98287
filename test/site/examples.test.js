import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SKINS } from '../../integrations/shared/look.js';
import { assertSoundPage, SCREENS, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page, ROOT } from '../support/site.js';

const PAGES = readdirSync(join(ROOT, 'demo/examples')).filter((name) => name.endsWith('.html'));

const tools = useDemoSite();

async function play(name) {
  const tab = await tools.visit(`examples/${name}.html`);
  const game = player(tab);
  await game.press('start');
  return { tab, game };
}

const kindsOn = (board) => new Set(board.flat()).size;

test('the playground links to every example', async () => {
  const tab = await tools.visit('');
  const links = await tab
    .locator('#examples a')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  assert.deepEqual(
    links.sort(),
    PAGES.map((name) => `examples/${name}`),
  );
});

for (const name of PAGES) {
  test(`${name} is sound on a phone and a laptop, light and dark`, async () => {
    for (const screen of SCREENS) {
      const tab = await tools.visit(`examples/${name}`, screen);
      await assertSoundPage(tab);
      assert.deepEqual(tab.problems, []);
      await tab.close();
    }
  });

  test(`the code on show in ${name} gives the same options`, async () => {
    const tab = await tools.visit(`examples/${name}`);
    const options = async () => ({ ...(await player(tab).get('options')), seed: 'any' });
    const original = await options();
    const code = await tab.locator('#code').textContent();
    await tab.goto(tools.site.add(page(code, { head: '' }), { path: `/build/site/${name}` }));
    assert.deepEqual(await options(), original);
  });
}

test('minimal deals the default board', async () => {
  const { game } = await play('minimal');
  assert.equal(await game.get('pairsLeft'), 36);
});

test('the classic has fifteen pictures on 6×5, and can be won', async () => {
  const { game } = await play('classic');
  const board = await game.get('board');
  assert.deepEqual([board.length, board[0].length, kindsOn(board)], [6, 5, 15]);
  await game.win();
  assert.equal(await game.get('status'), 'won');
});

test('the arcade has 36 pets on 9×16, and a new gravity each level', async () => {
  const { game } = await play('arcade');
  const board = await game.get('board');
  assert.deepEqual([board.length, board[0].length, kindsOn(board)], [9, 16, 36]);
  assert.equal(await game.get('tileSet'), 'pets');
  const gravities = (await game.get('levels')).map(({ gravity }) => gravity);
  assert.equal(new Set(gravities).size, gravities.length);
  await game.win();
  await game.press('start');
  assert.equal((await game.get('options')).gravity, gravities[1]);
});

test('the shop deals its eight products, and has its own words for a win', async () => {
  const { tab, game } = await play('shop');
  await game.win();
  const events = await game.events();
  const names = events.filter(({ type }) => type === 'score').map(({ tiles }) => tiles[0].name);
  assert.equal(new Set(names).size, 8);
  assert.ok(names.includes('Teapot'));
  await tab.locator('[slot="win"]').waitFor();
  assert.deepEqual(tab.problems, []);
});

test('word pairs reports each mistake, and a new round clears the report', async () => {
  const { tab, game } = await play('words');
  const mistakes = () => tab.locator('#mistakes li').allTextContents();
  async function confuse(...words) {
    for (const word of words)
      await game.element.getByRole('gridcell', { name: `${word},` }).click();
    await tab.keyboard.press('Escape');
  }
  await confuse('cat', '狗');
  await confuse('狗', 'cat');
  await confuse('moon', '水');
  const expected = ['cat is 猫, not 狗 (2 times)', 'moon is 月亮, not 水'];
  assert.deepEqual(await mistakes(), expected);
  await game.win();
  assert.deepEqual(await mistakes(), expected);
  await game.press('start');
  assert.deepEqual(await mistakes(), []);
});

test('own buttons run the game and keep their own count of hints', async () => {
  const tab = await tools.visit('examples/buttons.html');
  const game = player(tab);
  const hint = tab.locator('#hint');
  await tab.getByRole('button', { name: 'New game' }).click();
  assert.equal(await game.element.locator('[part~="button"]').count(), 0);
  await tab.getByRole('button', { name: 'Pause' }).click();
  assert.equal(await game.get('status'), 'paused');
  await tab.getByRole('button', { name: 'Continue' }).click();

  const moves = await game.solution();
  await hint.click();
  await hint.click();
  assert.equal(await hint.innerText(), 'Hint (1)');
  await game.match(moves[0]);
  await hint.click();
  assert.equal(await hint.isDisabled(), true);
  for (const move of moves.slice(1, 5)) await game.match(move);
  assert.equal(await hint.innerText(), 'Hint (1)');
  assert.equal(await hint.isDisabled(), false);
});

/** The WCAG contrast ratio of two hex colours. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((hex) => {
      const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
      const channels = digits.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
      const [r, g, b] = channels.map((c) =>
        c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

for (const skin of SKINS) {
  test(`the ${skin} skin uses only properties and parts, with AA contrast`, () => {
    const css = readFileSync(join(ROOT, `demo/skins/${skin}.css`), 'utf8');
    const [host, ...others] = css.matchAll(/^(.*) \{([^}]*)\}/gm);
    for (const [, selector] of others) assert.match(selector, /^\.skin-\w+::part\([\w-]+\)$/);
    assert.doesNotMatch(host[2], /^ {2}(?!--llk-)/m);

    const colours = (name) => css.match(`--llk-${name}:.*`)[0].match(/#\w+/g);
    const pairs = [
      ['text', 'background'],
      ['accent-text', 'accent'],
      ['tile-text', 'tile'],
      ['tile-text', 'selected'],
    ];
    for (const [text, background] of pairs) {
      for (const behind of colours(background)) {
        assert.ok(contrast(colours(text)[0], behind) >= 4.5, `${text} on ${background}`);
      }
    }
  });
}
