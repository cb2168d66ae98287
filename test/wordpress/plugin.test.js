import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import manifest from '../../custom-elements.json' with { type: 'json' };
import { shortcode } from '../../kit/settings/shortcode.js';
import { AWKWARD } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { ROOT } from '../support/site.js';
import { editor } from './editor.js';
import {
  addPicture,
  assertNothingLogged,
  assertWinnable,
  block,
  BLOCK_THEME,
  logIn,
  publishAsAuthor,
  settingsOf,
  shown,
  site,
  tools,
  useLocale,
  usePlugin,
  useTheme,
  visit,
  ZIP,
} from './helpers.js';
import { BLACK, paint, WHITE } from './paint.js';

describe('the WordPress plugin', () => {
  usePlugin();

  test('the zip holds the licence and the notices', () => {
    const files = unzipSync(readFileSync(ZIP));
    for (const name of ['LICENSE', 'NOTICE']) {
      assert.ok(readFileSync(join(ROOT, name)).equals(files[`lian-lian-kan/${name}`]), name);
    }
  });

  test('an Author’s shortcode gives a game that can be won', async () => {
    const content =
      'Before\n\n[lian-lian-kan rows="2" columns="4" tile-set="pets" class="shop"]\n\nAfter';
    const tab = await visit(publishAsAuthor(content));
    assert.deepEqual(await shown(tab), {
      rows: '2',
      columns: '4',
      'tile-set': 'pets',
      class: 'shop',
    });
    assert.equal(await tab.locator('.entry-content > div.shop > lian-lian-kan:empty').count(), 1);
    await assertWinnable(tab);
  });

  test('a shortcode is read as people type it', async () => {
    const typed = {
      '': {},
      "ROWS=4 cols='5' tileSet=pets time_limit=2m": {
        rows: '4',
        cols: '5',
        'tile-set': 'pets',
        'time-limit': '2m',
      },
      'Autostart sound': { autostart: '', sound: '' },
      'tiles="a=1\nR&amp;D=2\n\nc=3"': { tiles: 'a=1\nR&D=2\nc=3' },
      'skin="paper"': { skin: 'paper' },
      'Board_Color=#ABC': { 'board-colour': '#ABC' },
    };
    const content = Object.keys(typed).map((text) => `[lian-lian-kan ${text}]`);
    const tab = await visit(publishAsAuthor(content.join('\n\n')));
    const games = await tab.locator('lian-lian-kan').all();
    assert.deepEqual(await Promise.all(games.map(settingsOf)), Object.values(typed));
    assert.equal(await tab.locator('script[src*="loader.js"]').count(), 1);
  });

  test('every attribute of the manifest reaches the element', async () => {
    const [{ attributes }] = manifest.modules[0].declarations;
    const settings = Object.fromEntries(attributes.map(({ name }) => [name, `for ${name}`]));
    const tab = await visit(publishAsAuthor(shortcode(settings)));
    assert.deepEqual(await shown(tab), settings);
  });

  test('a shortcode for awkward text arrives unchanged', async () => {
    const code = shortcode(AWKWARD);
    assert.deepEqual(await shown(await visit(publishAsAuthor(code))), AWKWARD);
  });

  test('so does any mixture of awkward pieces', async () => {
    const pieces = [
      ...'"\'[]<>&\\/;#=%*`-. \n\r\t\v\u00a0\u200b0xn“猫😀',
      'amp;',
      '#34;',
      '<p>',
      '<br />',
      '<!--',
      ':)',
      'http://a.test',
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 12 });
    const seeds = fc.sample(text, { seed: 1, numRuns: 300 });
    const content = seeds.map((seed) => shortcode({ seed })).join('\n\n');
    const html = await (await fetch(publishAsAuthor(content))).text();
    const tab = await tools.newTab();
    const arrived = await tab.evaluate((html) => {
      const games = new DOMParser()
        .parseFromString(html, 'text/html')
        .querySelectorAll('lian-lian-kan');
      return [...games].map((game) => JSON.parse(game.getAttribute('settings')).seed);
    }, html);
    assert.deepEqual(arrived, seeds);
  });

  test('a shortcode survives a Shortcode block that is saved, opened and saved again', async () => {
    const code = shortcode(AWKWARD);
    const tab = await logIn('author', 'post-new.php');
    await editor(tab).insert('Shortcode');
    await tab.getByLabel('Shortcode text').fill(code);
    const address = await editor(tab).publish();
    await tab.reload();
    await editor(tab).update();
    assert.deepEqual(await shown(await visit(address)), AWKWARD);
  });

  test('an Author sets up the block with media, and a visitor wins', async () => {
    const names = ['Mug', 'Salt & "pepper"'];
    names.forEach(addPicture);
    const tab = await logIn('author', 'post-new.php');
    const post = editor(tab);
    await post.insert('Lian Lian Kan');
    await post.field('Rows').fill('many');
    assert.match(
      await post.error.innerText(),
      /“Rows” must be a whole number from 1 to 50, not “many”/,
    );
    await post.field('Rows').fill('2');
    await post.error.waitFor({ state: 'detached' });
    await post.field('Columns').fill('4');
    await post.field('Skin').selectOption('candy');

    await post.button('Your own tiles').click();
    await post.button('Choose pictures').click();
    await tab.getByRole('tab', { name: 'Media Library' }).click();
    for (const name of ['Mug', 'Salt']) await tab.getByRole('checkbox', { name }).click();
    await tab.getByRole('button', { name: 'Select', exact: true }).click();
    await tab.locator('lian-lian-kan[tiles]').waitFor();
    const preview = player(tab);
    const tiles = await preview.get('tiles');
    assert.deepEqual(
      tiles.map(({ alt }) => alt),
      names,
    );
    assert.match(tiles[0].src, /-300x300\.png$/);
    await assertWinnable(tab);

    const visitor = await visit(await post.publish());
    assert.deepEqual(await player(visitor).get('tiles'), tiles);
    assert.equal(await player(visitor).get('pairsLeft'), 4);
    assert.equal(await player(visitor).get('skin'), 'candy');
    await assertWinnable(visitor);
    assert.deepEqual(visitor.problems, []);
  });

  test('awkward text in the block reaches the page, and the editor again, unchanged', async () => {
    const labels = {
      seed: 'Same board for everyone',
      tiles: 'Tiles',
      messages: 'Your own wording',
    };
    const tab = await logIn('author', 'post-new.php');
    const post = editor(tab);
    await post.insert('Lian Lian Kan');
    for (const group of ['Your own tiles', 'Board and rules', 'Language and controls']) {
      await post.button(group).click();
    }
    for (const [name, text] of Object.entries(AWKWARD)) await post.field(labels[name]).fill(text);
    const address = await post.publish();
    await tab.reload();
    assert.deepEqual(await shown(tab), AWKWARD);
    await post.update();
    assert.deepEqual(await shown(await visit(address)), AWKWARD);
  });

  test('colours show from a shortcode, with readable text in both themes', async () => {
    const code = shortcode({
      'background-colour': '#003',
      'accent-colour': '#ffee00',
    });
    const tab = await visit(publishAsAuthor(code));
    for (const colorScheme of ['light', 'dark']) {
      await tab.emulateMedia({ colorScheme });
      assert.deepEqual(await paint(tab, 'frame'), ['rgb(0, 0, 51)', WHITE]);
      assert.deepEqual(await paint(tab, 'start'), ['rgb(255, 238, 0)', BLACK]);
    }
  });

  test('an Author picks colours in the block, publishes them, and clears them', async () => {
    const tab = await logIn('author', 'post-new.php');
    const post = editor(tab);
    await post.insert('Lian Lian Kan');
    await post.pickColour('Background colour', '#102030');
    await post.pickColour('Main button colour', '#ffee00');
    await post.pickColour('Board colour', '#ecd5bd');
    for (const view of [tab, await visit(await post.publish())]) {
      assert.deepEqual(await paint(view, 'frame'), ['rgb(16, 32, 48)', WHITE]);
      assert.deepEqual(await paint(view, 'start'), ['rgb(255, 238, 0)', BLACK]);
    }

    await tab.reload();
    await tab.locator('.wp-block-lian-lian-kan-game').focus();
    await post.button('Board colour').click();
    await tab.getByRole('button', { name: 'Clear', exact: true }).click();
    await tab.locator('lian-lian-kan:not([board-colour])').waitFor();
    assert.deepEqual(await shown(tab), {
      'background-colour': '#102030',
      'accent-colour': '#ffee00',
    });
    await post.button('Your colours options').click();
    await tab.getByRole('menuitem', { name: 'Reset all' }).click();
    await tab.locator('lian-lian-kan:not([background-colour], [accent-colour])').waitFor();
  });

  test('the preview works in the editor’s iframe', async () => {
    const tab = await logIn('author', 'post-new.php');
    await editor(tab).insert('Lian Lian Kan');
    await tab.getByRole('button', { name: 'Preview', exact: true }).click();
    await tab.getByRole('menuitem', { name: 'Tablet' }).click();
    await tab.keyboard.press('Escape');
    const game = player(tab.frameLocator('[name="editor-canvas"]'));
    await game.press('start');
    await game.match((await game.solution())[0]);
    assert.equal(await game.get('score'), 100);
  });

  test('a shortcode takes pictures by ID, and skips one that is gone', async () => {
    const content = `[lian-lian-kan pictures="${addPicture('Cap')}, 99999, ${addPicture('Bag')}"]`;
    const tiles = await player(await visit(publishAsAuthor(content))).get('tiles');
    assert.deepEqual(
      tiles.map(({ alt }) => alt),
      ['Cap', 'Bag'],
    );
  });

  test('a block with damaged settings still gives a game, and no foreign attribute', async () => {
    const settings = { rows: 2, columns: ['x'], onclick: 'alert(1)', skin: '" onclick="x' };
    const tab = await visit(publishAsAuthor(block({ settings, pictures: 'none' })));
    await assertWinnable(tab);
    const names = await player(tab).element.evaluate((game) => game.getAttributeNames());
    assert.deepEqual([names, await player(tab).get('rows')], [['settings'], 2]);
  });

  test('the game speaks the site’s language, unless it is given one', async (t) => {
    useLocale(t, 'zh_CN');
    const tab = await visit(publishAsAuthor(`${block({ pictures: [] })}[lian-lian-kan lang="ja"]`));
    for (const [at, lang] of ['zh-Hans', 'ja'].entries()) {
      await tab.locator('lian-lian-kan').nth(at).locator(`[role=group][lang=${lang}]`).waitFor();
    }
  });

  for (const theme of [BLOCK_THEME, 'classic']) {
    test(`only pages with a game load its files, in the ${theme} theme`, async (t) => {
      useTheme(theme);
      t.after(() => useTheme(BLOCK_THEME));
      const without = await visit(publishAsAuthor('No game here.'));
      assert.match(await without.content(), /No game here/);
      assert.doesNotMatch(await without.content(), /lian-lian-kan/);
      for (const content of [
        '[lian-lian-kan rows=2 columns=2]',
        block({ settings: { rows: '2', columns: '2' } }),
      ]) {
        const tab = await visit(publishAsAuthor(content));
        const script = await tab.locator('script[src*="loader.js"]').getAttribute('src');
        assert.ok(script.startsWith(`${site.origin}/wp-content/plugins/lian-lian-kan/`));
        assert.match(script, /\?ver=[\d.]+-[\da-f]{8}$/);
        assert.equal(await tab.locator('head link[href*="lian-lian-kan.css"]').count(), 1);
        await assertWinnable(tab);
      }
    });
  }

  test('PHP has logged nothing about the plugin', assertNothingLogged);
});
