import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { findDoubts, readText } from 'lian-lian-kan/lists';
import { check } from 'lian-lian-kan/settings';
import writeXlsxFile from 'write-excel-file/node';
import { shortcode } from '../../kit/settings/shortcode.js';
import { player } from '../support/player.js';
import { editor } from './editor.js';
import {
  addPicture,
  assertNothingLogged,
  assertWinnable,
  block,
  logIn,
  publishAsAuthor,
  shown,
  site,
  useLocale,
  usePlugin,
  visit,
  ZIP,
} from './helpers.js';

const newBlock = (...panels) => newBlockNamed('Lian Lian Kan', ...panels);

async function newBlockNamed(name, ...panels) {
  const tab = await logIn('author', 'post-new.php');
  const post = editor(tab);
  await post.insert(name);
  for (const panel of panels) await post.button(panel).click();
  return { tab, post, dialog: tab.getByRole('dialog', { name: 'Your list' }) };
}

/** Opens a post in the editor, with its first block selected. */
async function edit(address) {
  const tab = await logIn(
    'author',
    `post.php?action=edit&post=${site.php('return url_to_postid( $input );', address)}`,
  );
  await tab.locator('.wp-block-lian-lian-kan-game').focus();
  return tab;
}

async function chooseMedia(tab, name) {
  await tab.getByRole('tab', { name: 'Media Library' }).click();
  await tab.getByRole('checkbox', { name }).click();
  await tab.getByRole('button', { name: 'Select', exact: true }).click();
}

const packsOn = (tab) =>
  tab.evaluate(() =>
    [...document.scripts].flatMap(
      ({ src }) => /(?:tile-sets|languages)\/[\w-]+\.js/.exec(src) ?? [],
    ),
  );

describe('content in WordPress', () => {
  usePlugin();

  test('a teacher pastes a list, mends it, and finds it again after a reload', async () => {
    addPicture('Moon');
    const { tab, post, dialog } = await newBlock('Your own tiles');
    await tab.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await tab.evaluate(() =>
      navigator.clipboard.writeText('Spanish;English\nluna;moon\nsal;\nI+D;R&D <b>\\\nmar;'),
    );
    await post.field('Tiles').press('Control+V');
    await dialog.getByText('2 rows to check').waitFor();
    await dialog.getByText('“sal” has no partner').waitFor();
    await dialog.getByLabel('Partner, row 3', { exact: true }).pressSequentially('sea salt');
    await dialog.getByRole('button', { name: 'Picture, clip or remove, row 2' }).click();
    await dialog.getByRole('button', { name: 'Add a picture' }).last().click();
    await chooseMedia(tab, 'Moon');
    await dialog.getByRole('button', { name: 'Remove the picture' }).waitFor();
    await dialog.getByRole('button', { name: 'Done' }).click();

    const address = await post.publish();
    const visitor = await visit(address);
    const [[luna, { alt, src }], ...rest] = await player(visitor).get('tiles');
    assert.deepEqual(
      [luna, alt, rest],
      [
        'luna',
        'moon',
        [
          ['sal', 'sea salt'],
          ['I+D', 'R&D <b>\\'],
        ],
      ],
    );
    assert.match(src, /-300x300\.png$/);
    await assertWinnable(visitor);

    const again = await edit(address);
    await editor(again).button('Your own tiles').click();
    await editor(again).button('Edit the list').click();
    await again.getByText('“mar” has no partner').waitFor();
  });

  test('files are imported one after another, and a bad one loses nothing', async () => {
    const { tab, post, dialog } = await newBlock('Your own tiles');
    await post.button('Paste or import a list').click();
    const importFile = (name, buffer) =>
      dialog
        .getByLabel('Import a file')
        .setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    await importFile(
      'words.xlsx',
      await writeXlsxFile([
        ['luna', 'moon'],
        ['pan', 'bread'],
      ]).toBuffer(),
    );
    await dialog.getByText('2 pairs').waitFor();
    await importFile('old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
    await dialog.getByText('Save it as xlsx, docx or CSV').waitFor();
    await importFile('polish.csv', iconv.encode('pęk;bunch\nkot;cat', 'windows-1250'));
    await dialog.getByText('does not name its encoding').waitFor();
    await dialog.getByLabel('Encoding').selectOption('Central European');
    await tab.locator('lian-lian-kan[tiles*="pęk"]').waitFor({ state: 'attached' });
    assert.deepEqual(
      JSON.parse((await shown(tab)).tiles).map(([face]) => face),
      ['luna', 'pan', 'pęk', 'kot'],
    );
  });

  test('a shop adds a logo and a coupon, which shows only after a win', async () => {
    addPicture('Acme');
    const { tab, post } = await newBlock('Logo and win message');
    await post.field('Rows').fill('2');
    await post.field('Columns').fill('2');
    await post.button('Choose a logo').click();
    await chooseMedia(tab, 'Acme');
    await post.field('Win message').fill('Well done!');
    await post.field('Coupon').fill('SAVE--2x4');
    await post.field('Link').fill('javascript:alert(1)');
    assert.match(await post.error.innerText(), /“Link” must be a web address/);
    await post.field('Link').fill('shop.test/sale');
    const address = await post.publish();

    for (const view of [tab, await visit(address)]) {
      const game = player(view).element;
      assert.equal(await game.locator('img.logo').first().getAttribute('alt'), 'Acme');
      assert.equal(await game.getByText('SAVE--2x4').isVisible(), false);
      if (view === tab) continue;
      await assertWinnable(view);
      await game.getByText('SAVE--2x4').waitFor();
      assert.equal(await game.locator('a').getAttribute('href'), 'https://shop.test/sale');
      await view.route('**/lian-lian-kan.slim.js*', (route) => route.abort());
      await view.reload();
      assert.equal(await game.getByText('SAVE--2x4').isVisible(), false);
    }
  });

  test('a shortcode gives its logo and win message, with text as text', async () => {
    const samples = [
      {
        logo: `data:image/png;base64,${'A+/9'.repeat(150_000)}`,
        'logo-alt': '"A" & <B>',
        'win-message': 'It\'s <b>5x3</b> -- [gallery] :) &amp; 苹果...\n\n"Next"',
        'win-coupon': '0',
        'win-link': 'https://shop.test/?a=1&b="2"',
        'win-link-text': '</a><script>',
      },
      { 'win-link': ' www.bücher.test ' },
      { 'win-link': 'javascript:alert(1)//a.test', 'win-link-text': 'Go' },
    ];
    const tab = await visit(publishAsAuthor(samples.map(shortcode).join('\n\n')));
    await player(tab).frame.waitFor();
    const served = await tab
      .locator('lian-lian-kan')
      .evaluateAll((games) =>
        games.map((game) =>
          [
            game.logo,
            game.logoAlt,
            game.winMessage,
            game.winCoupon,
            game.winLink,
            game.winLinkText,
          ].filter(Boolean),
        ),
      );
    assert.deepEqual(served, [Object.values(samples[0]), ['www.bücher.test'], ['Go']]);
  });

  test('a deleted picture is not counted', async () => {
    const pictures = ['One', 'Two', 'Three'].map(addPicture);
    const address = publishAsAuthor(block({ pictures }));
    site.php('wp_delete_attachment( $input, true );', pictures[1]);
    const post = editor(await edit(address));
    await post.button('Your own tiles').click();
    await post.button('Change pictures (2)').waitFor();
  });

  test('the lesson switch gives a lesson that a visitor can finish', async () => {
    const { post } = await newBlock('Your own tiles');
    await post.field('Tiles').fill('luna=moon, pan=bread');
    await post.field('Lesson').check();
    const visitor = await visit(await post.publish());
    await assertWinnable(visitor);
    const { percent, isComplete } = await player(visitor).get('result');
    assert.deepEqual([percent, isComplete, visitor.problems], [100, true, []]);
  });

  test('a typed list is the same list after an edit of its table', async () => {
    const { tab, post, dialog } = await newBlock('Your own tiles');
    for (const typed of ['luna=moon, pan=bread; sol=sun', 'luna\tmoon\ndog=狗\nsol\tsun']) {
      await post.field('Tiles').fill(typed);
      await tab.waitForFunction(
        (text) => document.querySelector('lian-lian-kan').getAttribute('tiles') === text,
        typed,
      );
      const [, ...played] = await player(tab).get('tiles');
      assert.equal(played.length, 2);
      await post.button('Paste or import a list').click();
      await dialog.getByLabel('Partner, row 1', { exact: true }).fill('Moon');
      await dialog.getByRole('button', { name: 'Done' }).click();
      await tab.locator('lian-lian-kan[tiles*="Moon"]').waitFor();
      assert.deepEqual(await player(tab).get('tiles'), [['luna', 'Moon'], ...played]);
      await post.button('Remove the list').click();
    }
  });

  test('the block tells of a conflict, and of a picture that does not load', async () => {
    const { post } = await newBlock('Your own tiles');
    await post.field('Lesson').check();
    await post.error.getByText('A lesson needs at least one pair').waitFor();
    await post.field('Tiles').fill('moon = /no-such-picture.png');
    await post.error
      .getByText('The picture at “/no-such-picture.png” could not be loaded')
      .waitFor();
    await post.field('Tiles').fill('moon = luna');
    await post.error.waitFor({ state: 'detached' });
  });

  test('mahjong brings its pack, to the editor’s frame and to the page', async () => {
    const { tab, post } = await newBlock('Board and rules');
    const settings = { Rows: '2', Columns: '4', 'Same board for everyone': 'same' };
    for (const [label, text] of Object.entries(settings)) await post.field(label).fill(text);
    assert.deepEqual(await packsOn(tab), []);
    await post.field('Tile set').selectOption('mahjong');
    const visitor = await visit(await post.publish());
    await tab.reload();
    await tab.getByRole('button', { name: 'Preview', exact: true }).click();
    await tab.getByRole('menuitem', { name: 'Tablet' }).click();
    await tab.keyboard.press('Escape');

    const names = [];
    for (const game of [player(tab.frameLocator('[name="editor-canvas"]')), player(visitor)]) {
      await game.press('start');
      names.push(await game.tile([0, 0]).getAttribute('aria-label'));
    }
    assert.equal(names[0], names[1]);
    await player(visitor).win();
    assert.deepEqual([await packsOn(visitor), visitor.problems], [['tile-sets/mahjong.js'], []]);
  });

  test('the block offers modes, the adventure and a time bonus', async () => {
    const { tab, post } = await newBlock('Modes and levels', 'Board and rules');
    await post.field('Levels').selectOption('adventure');
    await post.field('Time bonus').fill('5');
    await post.field('Daily puzzle').check();
    await post.field('Shisen-Sho, with mahjong tiles').check();
    const visitor = await visit(await post.publish());
    for (const view of [tab, visitor]) {
      assert.deepEqual(await shown(view), {
        levels: 'adventure',
        'time-bonus': '5',
        modes: 'daily, shisen',
      });
      await view.locator('script[src*="mahjong.js"]').waitFor({ state: 'attached' });
      assert.deepEqual(await packsOn(view), ['tile-sets/mahjong.js']);
    }
    assert.deepEqual([await post.error.count(), visitor.problems], [0, []]);
  });

  test('the site’s language brings its pack, unless the game has another', async (t) => {
    useLocale(t, 'es_MX');
    const spanish = await visit(publishAsAuthor(block({ pictures: [] })));
    const { tab: preview } = await newBlock();
    for (const view of [spanish, preview]) {
      await player(view).element.locator('[role=group][lang|=es]').waitFor();
      assert.deepEqual(await packsOn(view), ['languages/es.js']);
    }
    const japanese = await visit(publishAsAuthor('[lian-lian-kan lang=ja]'));
    await player(japanese).frame.waitFor();
    assert.deepEqual(await packsOn(japanese), ['languages/ja.js']);
  });

  for (const [locale, language] of [
    ['zh_CN', 'zh-Hans'],
    ['es_MX', 'es'],
  ]) {
    test(`in a WordPress set to ${locale}, the block speaks ${language} and makes a game in it`, async (t) => {
      const read = (part) => readFileSync(`translations/${part}/${language}.json`);
      const parts = ['kit', 'editor', 'block'].map((part) => JSON.parse(read(part)));
      const words = Object.assign({}, ...parts);
      useLocale(t, locale);
      const { tab, post } = await newBlockNamed(words['Lian Lian Kan'], words['Your own tiles']);
      const description = 'A tile-matching game, with your own pictures or words if you like.';
      await tab.getByText(words[description]).waitFor();
      await post.field(words.Rows).fill('999');
      await post.error.getByText(check({ rows: '999' }, language)[0].message).waitFor();
      await post.field(words.Rows).fill('2');
      await post.button(words['Paste or import a list']).click();
      await tab.getByLabel(words['Paste or type your list']).fill('sal;\npan;bread\nmar;sea');
      const [doubt] = findDoubts(readText('sal;\npan;bread\nmar;sea').table, language);
      await tab.getByText(doubt.message).waitFor();
      await tab.getByRole('button', { name: words.Done, exact: true }).click();
      const published = await visit(await post.publish());
      await published.locator(`lian-lian-kan [lang="${language}"]`).first().waitFor();
      await assertWinnable(published);
    });
  }

  test('a translation made from the template covers the block’s words', async (t) => {
    const template = strFromU8(
      unzipSync(readFileSync(ZIP))['lian-lian-kan/languages/lian-lian-kan.pot'],
    );
    const code = `require_once ABSPATH . WPINC . '/pomo/po.php';
      $folder = WP_PLUGIN_DIR . '/lian-lian-kan/languages';
      $po = new PO();
      $po->import_from_file( "$folder/lian-lian-kan.pot" );
      $messages = array( '' => array( 'domain' => 'messages' ) );
      foreach ( $po->entries as $entry ) $messages[ $entry->singular ] = array( "«{$entry->singular}»" );
      $catalogue = array( 'locale_data' => array( 'messages' => $messages ) );
      file_put_contents( "$folder/lian-lian-kan-eo-" . md5( 'editor.js' ) . '.json', json_encode( $catalogue ) );
      return count( $po->entries );`;
    assert.equal(site.php(code), template.match(/^#: /gm).length);
    useLocale(t, 'eo');
    const { tab, post } = await newBlock();
    const closed = tab.locator(
      '.block-editor-block-inspector .components-panel__body-toggle[aria-expanded=false]',
      { hasText: '«' },
    );
    while ((await closed.count()) > 0) await closed.first().click();
    await post.field('«Rows»').fill('999');
    await post.error
      .getByText('«“«Rows»” must be a whole number from 1 to 50, not “999”.»')
      .waitFor();
    await post.button('«Paste or import a list»').click();
    await tab.getByLabel('«Paste or type your list»').fill('sal;\npan;bread\nmar;sea');
    await tab.getByText('«“sal” has no partner').waitFor();
    const words = await tab
      .locator(
        '.llk-field :is(label, legend, button, p), .llk-list :is(h1, h2, label, option, .button)',
      )
      .allTextContents();
    assert.ok(words.length > 80);
    assert.deepEqual(
      words.filter((text) => !text.trim().startsWith('«')),
      [],
    );
  });

  test('PHP has logged nothing about the plugin', assertNothingLogged);
});
