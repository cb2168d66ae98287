import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { SKINS } from '../../src/settings/skins.ts';
import { assertSoundPage, SCREENS, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page, ROOT } from '../support/site.js';

const PAGES = readdirSync(join(ROOT, 'demo/examples')).filter((name) => name.endsWith('.html'));
/** These leave no room to show their code. */
const FULL_WINDOW = ['arcade.html', 'duel.html'];

const tools = useDemoSite();

async function play(name) {
  const tab = await tools.visit(`examples/${name}.html`);
  const game = player(tab);
  await game.press('start');
  return { tab, game };
}

const kindsOn = (board) => new Set(board.flat()).size;

test('the maker links to every example', async () => {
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
}

for (const name of PAGES.filter((name) => !FULL_WINDOW.includes(name))) {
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

test('the lesson has pictures and notes, brings a missed word back, and reports it', async () => {
  const { tab, game } = await play('words');
  await game.element.locator('[part~="tile"] img').first().waitFor();
  assert.match(await game.part('board').innerText(), /[āáǎàéèǐóūú]/);
  await game.press('hint');
  await game.press('confirm');
  await game.win();
  while (!(await game.get('result')).isComplete) {
    await game.press('start');
    await game.win();
  }
  assert.match(
    await tab.locator('#report').innerText(),
    /^11 of 12 .* To practise: \S+ = [a-z ]+\.$/,
  );
  assert.deepEqual(tab.problems, []);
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

for (const skin of Object.keys(SKINS)) {
  test(`the ${skin} skin uses only properties and parts, with AA contrast`, () => {
    const css = readFileSync(join(ROOT, `dist/skins/${skin}.css`), 'utf8');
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
