// dist/editor.js in someone else's form.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { escapeText } from 'entities';
import iconv from 'iconv-lite';
import { check, fields } from 'lian-lian-kan/settings';
import { build } from 'vite';
import writeXlsxFile from 'write-excel-file/node';
import { LANGUAGES } from '../../kit/language/index.js';
import { drawn, useBrowser } from '../support/browser.js';
import { file, swatch } from '../support/maker-page.js';
import { docx, ods, odsRow } from '../support/office-files.js';
import { page, ROOT } from '../support/site.js';
import { author } from './author.js';

const tools = useBrowser();
const SCRIPT = '<script src="/dist/editor.js" defer></script>';
const PAIRS = '[["luna","moon"],["pan","bread"]]';

function tag(value = {}, name = 'game') {
  const text = escapeText(typeof value === 'string' ? value : JSON.stringify(value));
  return `<lian-lian-kan-editor><textarea name="${name}">${text}</textarea></lian-lian-kan-editor>`;
}

const form = (content, attributes = '') =>
  `<main><h1>Admin</h1><form ${attributes}>${content}<button>Save</button><button type="reset">Reset</button></form></main>`;

/** Runs in the page: keeps what the form would send, and the events that mark it as changed. */
function watchForm() {
  Object.assign(window, { sent: [], changes: [] });
  addEventListener('submit', (event) => {
    event.preventDefault();
    window.sent.push(Object.fromEntries(new FormData(event.target)));
  });
  for (const type of ['input', 'change']) {
    addEventListener(type, ({ target }) => window.changes.push(`${type} ${target.localName}`));
  }
}

async function open(body, { head = SCRIPT, lang, headers, address, ...options } = {}) {
  const tab = await tools.newTab(options);
  await tab.addInitScript(watchForm);
  await tab.goto(address ?? tools.site.add(page(body, { head, lang }), { headers }));
  const editor = author(tab);
  await editor.element.locator('.form').waitFor();
  return Object.assign(editor, {
    take: (name) => tab.evaluate((name) => window[name].splice(0), name),
    async save() {
      await tab.getByRole('button', { name: 'Save', exact: true }).click();
      return editor.take('sent');
    },
  });
}

const edit = (value, options) => open(form(tag(value)), options);

test('opening changes nothing, and an edit changes its own name alone', async () => {
  const text = '{ "cols": 6, "rows": 4, "sound": "", "mine": {"a": [1]} }';
  const editor = await edit(text);
  assert.equal(await editor.field('Columns').inputValue(), '6');
  await editor.unfold('More options');
  assert.equal(await editor.field('Sound').inputValue(), 'on');
  await editor.press('Board');
  await editor.preview.until('playing');
  await editor.field('Rows').press('Enter');
  assert.deepEqual([await editor.take('changes'), await editor.take('sent')], [[], []]);
  assert.deepEqual(await editor.save(), [{ game: text }]);

  await editor.field('Columns').fill('2');
  assert.deepEqual(await editor.take('changes'), ['input textarea', 'change textarea']);
  assert.deepEqual(await editor.stored(), { rows: 4, sound: '', mine: { a: [1] }, columns: '2' });
  await editor.field('Columns').press('Control+Z');
  assert.equal(await editor.textarea.inputValue(), text);
  assert.deepEqual(editor.tab.problems, []);
});

test('it follows a value that is set with no event, and a reset', async () => {
  const editor = await edit({ rows: '4' });
  await editor.textarea.evaluate((box, tiles) => (box.value = JSON.stringify({ tiles })), PAIRS);
  await editor.field('Partner, row 2').fill('loaf');
  assert.deepEqual(await editor.stored(), { tiles: PAIRS.replace('bread', 'loaf') });
  await editor.tab.getByRole('button', { name: 'Reset' }).click();
  await editor.field('Partner, row 2').waitFor({ state: 'detached' });
  assert.equal(await editor.field('Rows').inputValue(), '4');
});

test('a reset also drops a row that was only begun', async () => {
  const editor = await edit({ lesson: 'on', tiles: PAIRS });
  await editor.press('Add a row');
  await editor.field('Word, row 3').fill('half');
  await editor.tab.getByRole('button', { name: 'Reset' }).click();
  await editor.field('Word, row 3').waitFor({ state: 'detached' });
  assert.equal((await editor.save()).length, 1);
});

for (const attributes of ['', 'novalidate']) {
  test(`a refused value is shown at its field, and stops a <form ${attributes}>`, async () => {
    const editor = await open(form(tag({ 'win-link': 'htps://x' }), attributes));
    assert.deepEqual(await editor.save(), []);
    await editor.element.locator('#field-win-link:focus').waitFor();
    const [{ message }] = check({ 'win-link': 'htps://x' });
    assert.equal(await editor.element.locator('#field-win-link-error').innerText(), message);
    await editor.field('Link').fill('shop.test');
    assert.equal(await editor.element.locator('#notice').innerText(), '');
    assert.deepEqual(await editor.save(), [{ game: '{"win-link":"shop.test"}' }]);
    assert.deepEqual(editor.tab.problems, []);
  });
}

test('a button that turns busy at its click stays usable, and a hidden block stops nothing', async () => {
  const button = '<button type="submit" onclick="this.ariaBusy = true">Publish</button>';
  const editor = await open(form(tag({ rows: 'many' }) + button, 'novalidate'));
  const publish = editor.tab.getByRole('button', { name: 'Publish' });
  await publish.click();
  assert.deepEqual(
    [await publish.getAttribute('aria-busy'), await editor.take('sent')],
    [null, []],
  );
  await editor.element.evaluate((element) => (element.hidden = true));
  await publish.click();
  assert.equal((await editor.take('sent')).length, 1);
});

test('text that is no JSON is kept, to be mended or replaced', async () => {
  const editor = await edit('{"rows": "4",');
  assert.deepEqual(await editor.save(), []);
  await editor.press('Start a new game');
  await editor.press('Undo');
  assert.equal(await editor.textarea.inputValue(), '{"rows": "4",');
  await editor.textarea.fill('{"rows": "4"}');
  assert.equal(await editor.field('Rows').inputValue(), '4');
});

test('neither samples nor rows that cannot be played are saved unawares', async () => {
  const editor = await edit();
  await editor.press('Word lesson');
  assert.deepEqual(await editor.save(), []);
  await editor.useWords('luna;moon\nsal;\npan;bread');
  assert.deepEqual(await editor.save(), []);
  await editor.press('Leave them out');
  await editor.press('Classic game');
  assert.deepEqual(await editor.stored(), {});
  await editor.press('Word lesson');
  const [{ game }] = await editor.save();
  assert.deepEqual(JSON.parse(game), { lesson: 'on', tiles: PAIRS });
});

test('a saved list is not lost by a slip to another kind of game, nor by a draft', async () => {
  const draft = '<button formnovalidate>Draft</button>';
  const editor = await open(form(tag({ lesson: 'on', tiles: PAIRS }) + draft));
  await editor.press('Classic game');
  await editor.tab.getByRole('button', { name: 'Draft' }).click();
  assert.deepEqual([await editor.take('sent'), await editor.save()], [[], []]);
  await editor.element.getByText('Your words are not in this game').first().waitFor();
  await editor.press('Leave them out');
  assert.deepEqual(await editor.save(), [{ game: '{}' }]);
});

test('the form waits for pictures that are still being read', async () => {
  const editor = await edit();
  await editor.press('My pictures');
  const input = editor.element.locator('llk-photo-editor input[type=file]');
  await input.setInputFiles(swatch('red.svg', 'red'));
  await editor.element.getByText('1 picture', { exact: true }).waitFor();
  // Save is pressed as soon as the files have been handed over.
  await input.evaluate((field) =>
    field.addEventListener('change', () => document.querySelector('form').requestSubmit()),
  );
  await input.setInputFiles([swatch('blue.svg', 'blue'), swatch('green.svg', 'green')]);
  await editor.element.getByText('3 pictures').waitFor();
  assert.deepEqual(await editor.take('sent'), []);
  const [{ game }] = await editor.save();
  assert.equal(JSON.parse(JSON.parse(game).tiles).length, 3);
});

test('a field that is read-only, or in a disabled group, cannot be edited', async () => {
  for (const markup of [
    tag({ rows: '6' }).replace('<textarea', '<textarea readonly'),
    `<fieldset disabled>${tag({ rows: '6' })}</fieldset>`,
  ]) {
    const editor = await open(form(markup));
    assert.equal(await editor.field('Rows').isDisabled(), true);
  }
});

test('a fault in an editor that is out of sight is told', async () => {
  const editor = await edit({ rows: '99' });
  await editor.element.evaluate((element) => (element.hidden = true));
  const told = [];
  editor.tab.on('dialog', (dialog) => dialog.dismiss(told.push(dialog.message())));
  assert.deepEqual(await editor.save(), []);
  assert.match(told.join(), /^Not saved yet. “Rows”/);
});

test('fields that have no say are left out, and the later ones are folded', async () => {
  const editor = await edit();
  assert.equal(await editor.field('Coupon').isVisible(), false);
  await editor.field('Way to play').selectOption('Twenty levels');
  await editor.unfold('More options');
  await editor.field('Hints').waitFor();
  for (const label of ['Rows', 'Read aloud', 'Link text']) {
    assert.equal(await editor.field(label).count(), 0, label);
  }
});

test('editors are cloned, moved and removed, each with its own game', async () => {
  const first = await open(form(`<div id="a">${tag({ rows: '4' })}</div><div id="b"></div>`));
  await first.field('Columns').fill('5');
  await first.element.evaluate((editor) => {
    const copy = editor.cloneNode(true);
    copy.firstChild.name = 'copy';
    document.querySelector('#b').append(copy);
  });
  const [a, b] = ['#a', '#b'].map((scope) => author(first.tab, scope));
  await b.field('Rows').fill('2');
  await first.tab.evaluate(() => document.querySelector('#a').before(document.querySelector('#b')));
  await b.field('Columns').fill('3');
  assert.deepEqual(await first.save(), [
    { copy: '{"rows":"2","columns":"3"}', game: '{"rows":"4","columns":"5"}' },
  ]);
  await a.field('Rows').fill('many');
  await a.element.evaluate((editor) => editor.remove());
  assert.deepEqual(await first.save(), [{ copy: '{"rows":"2","columns":"3"}' }]);
  assert.deepEqual(first.tab.problems, []);
});

test('a duplicate that becomes another game gets a save of its own', async () => {
  const first = await open(form(`${tag()}<div id="copy"></div>`));
  await first.field('Next visit').selectOption('Carries on');
  const { 'storage-key': key } = await first.stored();
  await first.element.evaluate((editor) =>
    document.querySelector('#copy').append(editor.cloneNode(true)),
  );
  await first.field('Rows').fill('4');
  const { 'storage-key': other } = await author(first.tab, '#copy').stored();
  assert.deepEqual(await first.stored(), { 'storage-key': key, rows: '4' });
  assert.ok(key && other && other !== key);
});

test('the host’s library gives the pictures, the logo and a row’s clip', async () => {
  const editor = await edit();
  const pictures = '/demo/examples/pictures';
  await editor.element.evaluate((element, folder) => {
    const files = [undefined, 'cat', 'dog', 'tea', 'hello'];
    element.pickFile = async (kind) => {
      const alt = files.shift();
      return alt && { src: kind === 'clip' ? '/hello.mp3' : `${folder}/${alt}.svg`, alt };
    };
  }, pictures);
  await editor.press('My pictures');
  for (let press = 0; press < 3; press++) await editor.press('Add pictures');
  await editor.unfold('The look');
  await editor.press('Add a logo');
  const { tiles, ...logo } = await editor.stored();
  assert.deepEqual(
    JSON.parse(tiles),
    ['cat', 'dog'].map((alt) => ({ src: `${pictures}/${alt}.svg`, alt })),
  );
  assert.deepEqual(logo, { logo: `${pictures}/tea.svg`, 'logo-alt': 'tea' });
  await editor.press('Word lesson');
  await editor.useWords('hola = hello');
  await editor.press('Picture, clip or remove, row 1');
  await editor.button('Add a clip').first().click();
  assert.deepEqual(JSON.parse((await editor.stored()).tiles), [
    [{ text: 'hola', audio: '/hello.mp3' }, 'hello'],
  ]);
});

test('under a strict policy it paints, crops and plays, in its own styles', async () => {
  const headers = { 'content-security-policy': "default-src 'self'; img-src 'self' data: blob:" };
  const editor = await edit({ rows: '2', columns: '2' }, { headers });
  await editor.field('Shape').selectOption('Paint your own…');
  for (const column of [1, 2]) await editor.press(`Tile, row 1, column ${column}`);
  await editor.press('Win');
  await editor.preview.until('won');
  await editor.press('My pictures');
  await editor.field('Add pictures').setInputFiles([swatch('red.svg', 'red')]);
  await editor.press('Crop Red');
  await editor.press('Done');
  const { layout, tiles } = await editor.stored();
  assert.equal(layout, '../##');
  assert.match(JSON.parse(tiles)[0].src, /^data:image/);
  assert.deepEqual(editor.tab.problems, []);
});

test('under Trusted Types it fetches its language and the game', async () => {
  const policy =
    "require-trusted-types-for 'script'; trusted-types lit-html lian-lian-kan 'allow-duplicates'";
  const editor = await edit({}, { headers: { 'content-security-policy': policy }, lang: 'de' });
  await editor.field('Zeilen').fill('2');
  await editor.preview.frame.waitFor();
  assert.deepEqual(editor.tab.problems, []);
});

test('from a disk, it fetches its language, its readers and the game from beside itself', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'llk-editor-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = `<script src="${pathToFileURL(join(ROOT, 'dist/editor.js'))}" defer></script>`;
  const html = page(form(tag({ lesson: 'on' })), { head: script + script, lang: 'es-MX' });
  writeFileSync(join(folder, 'index.html'), html);
  const editor = await open('', { address: pathToFileURL(join(folder, 'index.html')).href });
  const input = editor.element.locator('[type=file]').first();
  const sheet = await writeXlsxFile(JSON.parse(PAIRS)).toBuffer();
  await input.setInputFiles(file('a.xlsx', sheet));
  await editor.element.getByText('2 parejas').waitFor();
  await input.setInputFiles(file('b.csv', iconv.encode('niño;child\naño;year', 'windows-1252')));
  await editor.element.getByText('4 parejas').waitFor();
  await input.setInputFiles(file('c.docx', docx([['sol', 'sun']])));
  await editor.element.getByText('5 parejas').waitFor();
  await input.setInputFiles(file('d.ods', ods({ List: [odsRow(['mar', 'sea'])] })));
  await editor.element.getByText('6 parejas').waitFor();
  await editor.preview.element.locator('[role=group][lang|=es]').waitFor();
  assert.deepEqual(editor.tab.problems, []);
});

test('its labels are those of fields.json in the page’s language', async () => {
  const editor = await edit();
  for (const language of LANGUAGES) {
    const shipped = JSON.parse(readFileSync(join(ROOT, `dist/fields.${language}.json`)));
    assert.deepEqual(shipped, fields(language));
    await editor.tab.evaluate((language) => (document.documentElement.lang = language), language);
    for (const name of ['rows', 'time-limit', 'tile-set']) {
      await editor.field(shipped.find((field) => field.name === name).label).waitFor();
    }
  }
});

test('a value that outgrows a usual form is told', async () => {
  const editor = await edit({ tiles: PAIRS, mine: 'x'.repeat(699_000) });
  const warning = editor.element.getByText('many servers refuse');
  assert.equal(await warning.count(), 0);
  await editor.useWords([...Array(60).keys()].map((at) => `word ${at} = Wort ${at}`).join('\n'));
  await warning.waitFor();
});

for (const [name, colours] of [
  ['light', 'color:#111;background:#fff'],
  ['dark', 'color:oklch(.9 0 0);background:#111'],
]) {
  test(`it fits a ${name} sidebar of 320 px, whatever the page’s rules, and passes axe`, async () => {
    const style = `<style>body{${colours}}form{width:320px;letter-spacing:9px;text-transform:uppercase}
      lian-lian-kan-editor *,input,select,label,h2{display:block;float:left;margin:30px!important}</style>`;
    const settings = { tiles: PAIRS, lesson: 'on' };
    const editor = await edit(settings, { head: SCRIPT + style });
    for (const title of ['The look', 'After a win', 'More options']) await editor.unfold(title);
    await editor.preview.frame.waitFor();
    await drawn(editor.tab);
    const look = await editor.element.locator('.form').evaluate((form) => {
      const { letterSpacing, colorScheme } = getComputedStyle(form);
      return [form.scrollWidth, letterSpacing, colorScheme];
    });
    assert.deepEqual(look, [320, 'normal', name]);
    await editor.tab.evaluate(axe.source);
    const { violations } = await editor.tab.evaluate(() => window.axe.run('lian-lian-kan-editor'));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
  });
}

test('a bundler’s build of lian-lian-kan/editor has the game and its languages', async (t) => {
  const folder = mkdtempSync(join(ROOT, 'build/bundled-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const head = `<script type="module">import 'lian-lian-kan/editor';</script>`;
  writeFileSync(
    join(folder, 'index.html'),
    page(form(tag({ 'tile-set': 'mahjong' })), { head, lang: 'de' }),
  );
  await build({ root: folder, base: './', configFile: false, logLevel: 'error' });
  const editor = await open('', {
    address: `${tools.site.origin}/${folder.slice(ROOT.length)}/dist/`,
  });
  await editor.field('Zeilen').fill('2');
  await editor.preview.element.locator('[role=group][lang=de]').waitFor();
  await editor.preview.until('playing');
  assert.deepEqual(editor.tab.problems, []);
});
