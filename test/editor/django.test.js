// The built app in Debian's Django, on loopback.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { useBrowser } from '../support/browser.js';
import { player } from '../support/player.js';
import { ROOT } from '../support/site.js';
import { author } from './author.js';

const tools = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'llk-django-'));
let server, origin;

before(async () => {
  const env = {
    PYTHONPATH: join(ROOT, 'build/django'),
    PYTHONDONTWRITEBYTECODE: '1',
    DJANGO_SETTINGS_MODULE: 'settings',
    DATABASE: join(folder, 'site.sqlite'),
  };
  server = spawn('/usr/bin/python3', [join(ROOT, 'test/editor/django/serve.py')], { env });
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  origin = await new Promise((resolve, reject) => {
    server.stdout.once('data', (line) => resolve(String(line).trim()));
    server.once('exit', () => reject(new Error(`This needs Debian's python3-django.\n${log}`)));
  });
});

after(async () => {
  if (server.kill()) await once(server, 'exit');
  rmSync(folder, { recursive: true });
});

async function newPage(options) {
  const tab = await tools.newTab(options);
  await tab.goto(`${origin}/admin/pages/page/add/`);
  await tab.locator('[name=username]').fill('owner');
  await tab.locator('[name=password]').fill('for-this-test');
  await tab.keyboard.press('Enter');
  await tab.locator('[name=title]').fill('A page');
  return tab;
}

/** Saves, stays in the admin, and returns the page's public address. */
async function save(tab) {
  await Promise.all([tab.waitForEvent('load'), tab.locator('[name=_continue]').click()]);
  await tab.locator('.messagelist .success').waitFor();
  return `${origin}/${/page\/(\d+)/.exec(tab.url())[1]}/`;
}

async function visit(address) {
  const tab = await tools.newTab();
  await tab.goto(address);
  return tab;
}

test('an owner pastes a list, saves, edits again, and a visitor wins the game', async () => {
  const tab = await newPage();
  const editor = author(tab);
  const awkward = `R&D "it's" </textarea><b>`;
  await editor.press('Word lesson');
  await editor.useWords('luna = moon\npan = bread\n猫 = cat');
  await save(tab);
  await editor.field('Partner, row 2').fill(awkward);
  const address = await save(tab);
  assert.equal(await editor.field('Partner, row 2').inputValue(), awkward);

  const visitor = await visit(address);
  const game = player(visitor);
  await game.press('start');
  assert.deepEqual(await game.get('tiles'), [
    ['luna', 'moon'],
    ['pan', awkward],
    ['猫', 'cat'],
  ]);
  await game.win();
  await game.until('won');
  assert.deepEqual(visitor.problems, []);
});

test('a refused value stops the admin’s form, in the admin’s language', async () => {
  const tab = await newPage({ locale: 'de' });
  const editor = author(tab);
  await editor.field('Zeilen').fill('999');
  await tab.locator('[name=_continue]').click();
  await editor.element.getByText('Noch nicht gespeichert.').waitFor();
  assert.match(tab.url(), /\/add\/$/);
  await editor.field('Zeilen').fill('4');
  const game = player(await visit(await save(tab)));
  await game.frame.waitFor();
  assert.equal(await game.get('rows'), 4);
});

test('an untouched field is the usual game, and an inline that is added has its own', async () => {
  const tab = await newPage();
  await tab.getByText('Add another Extra').click();
  await author(tab, '#extra_set-0').field('Columns').fill('3');
  const visitor = await visit(await save(tab));
  const all = await visitor
    .locator('lian-lian-kan')
    .evaluateAll((games) => games.map((game) => JSON.parse(game.getAttribute('settings'))));
  assert.deepEqual(all, [{}, { columns: '3' }]);
  await player(visitor).press('start');
});

test('an inline’s game is saved after an error in another field', async () => {
  const tab = await newPage();
  await tab.getByText('Add another Extra').click();
  await author(tab, '#extra_set-0').field('Columns').fill('3');
  await tab.locator('[name=title]').fill('');
  await tab.locator('[name=_continue]').click();
  await tab.locator('.errornote').waitFor();
  await tab.locator('[name=title]').fill('A page');
  const games = (await visit(await save(tab))).locator('lian-lian-kan');
  assert.equal(await games.count(), 2);
  assert.deepEqual(JSON.parse(await games.last().getAttribute('settings')), { columns: '3' });
});
