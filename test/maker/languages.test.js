// The site and the maker in their owner's language.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { LANGUAGES, nameOf } from '../../kit/language/owners.ts';
import { assertSoundPage, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { ROOT } from '../support/site.js';
import { CLIPBOARD, onDisk, owner, photos, playToWin } from '../support/maker-page.js';

const tools = useDemoSite();

const PHONE = { viewport: { width: 320, height: 640 } };
const OTHERS = LANGUAGES.slice(1);
const KINDS = ['Classic game', 'My pictures', 'Word lesson'];

function wordsIn(language) {
  const read = (part) => readFileSync(join(ROOT, `translations/${part}/${language}.json`));
  return Object.assign({}, ...['kit', 'editor', 'site'].map((part) => JSON.parse(read(part))));
}

const pageLanguage = (tab, tag) => tab.locator(`html[lang="${tag}"]`).waitFor();
const switchOf = (tab) => tab.getByRole('banner').getByRole('combobox');

async function openMaker(options) {
  const maker = owner(await tools.visit('', options));
  await maker.preview();
  return maker;
}

/** The texts on show that are still in English, and those that run out of their box or the screen. */
function faultsOn(tab, words) {
  return tab.evaluate((words) => {
    const faults = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      const text = data.replace(/\s+/g, ' ').trim();
      if (!text || element.closest('pre, textarea, [lang=en]') || !element.checkVisibility())
        continue;
      const isTranslation = Object.values(words).includes(text);
      if (Object.hasOwn(words, text) && !isTranslation) faults.push(`English: ${text}`);
      const box = element.closest('button, label, dialog, li, p, h1, h2, h3');
      // What is only for screen readers has a box of one pixel.
      if (box?.clientWidth > 1 && box.scrollWidth > box.clientWidth + 1)
        faults.push(`Cut: ${text}`);
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push('The page is too wide');
    return faults;
  }, words);
}

describe('the language', () => {
  for (const [locale, tag] of [
    ['zh-CN', 'zh-Hans'],
    ['zh-HK', 'zh-Hant'],
    ['pt-BR', 'pt'],
    ['sv-SE', 'en'],
  ]) {
    test(`a browser in ${locale} gets the maker, and a first game, in ${tag}`, async () => {
      const maker = await openMaker({ locale });
      await pageLanguage(maker.tab, tag);
      assert.equal((await maker.shown()).lang ?? 'en', tag);
    });
  }

  test('the switch names each language in its own words, and is remembered on every page', async () => {
    const maker = await openMaker();
    const { tab } = maker;
    assert.deepEqual(
      await switchOf(tab).locator('option').allTextContents(),
      LANGUAGES.map(nameOf),
    );
    await switchOf(tab).selectOption({ label: 'Deutsch' });
    await maker.button(wordsIn('de')['Get a link']).waitFor();
    assert.equal((await maker.shown()).lang, 'de');
    await tab.goto(new URL('examples/minimal.html', tab.url()).href);
    await pageLanguage(tab, 'de');
    await player(tab).element.getByRole('button', { name: 'Anleitung' }).waitFor();
  });

  test('a switch keeps the game that is being made, and its language, and rewords its faults', async () => {
    const maker = await openMaker();
    await maker.field('Rows').fill('999');
    await maker.errorOf('rows').getByText('must be a whole number').waitFor();
    await switchOf(maker.tab).selectOption('ja');
    const words = wordsIn('ja');
    await maker.errorOf('rows').getByText(words.Rows).waitFor();
    assert.equal(await maker.field(words.Rows).inputValue(), '999');
    assert.equal((await maker.shown()).lang, undefined);
    assert.deepEqual(await faultsOn(maker.tab, words), []);
  });

  test('from a disk, it speaks the language too', async () => {
    const tab = await tools.newTab({ locale: 'fr' });
    await tab.goto(pathToFileURL(join(ROOT, 'build/site/index.html')).href);
    await owner(tab).button(wordsIn('fr')['Get a link']).waitFor();
    assert.deepEqual(tab.problems, []);
  });

  test('only the language in use is loaded, and no reader or exporter', async () => {
    const tab = await tools.newTab({ locale: 'fr' });
    const loaded = [];
    tab.on('request', (request) => loaded.push(request.url().split('/').at(-1)));
    await tab.goto(`${tools.site.origin}/build/site/`);
    const maker = owner(tab);
    await maker.preview();
    await maker.button(wordsIn('fr')['Get a link']).waitFor();
    const has = (name) => loaded.some((file) => file.startsWith(`${name}-`));
    assert.deepEqual(OTHERS.filter(has), ['fr']);
    const scripts = readdirSync(join(ROOT, 'build/site/scripts'));
    for (const name of ['ways', 'xlsx', 'backup']) {
      assert.ok(scripts.some((file) => file.startsWith(`${name}-`)) && !has(name), name);
    }
  });
});

describe('at 320 px, nothing is left in English or cut off', () => {
  for (const language of OTHERS) {
    test(`in the maker in ${language}`, async () => {
      const words = wordsIn(language);
      const maker = await openMaker({ ...PHONE, locale: language });
      const look = async () => assert.deepEqual(await faultsOn(maker.tab, words), []);
      await maker.tab.getByText(words['More options'], { exact: true }).click();
      for (const kind of KINDS) {
        await maker.press(words[kind]);
        await maker.preview();
        await look();
      }
      for (const way of ['Get a link', 'Put it on my site', 'For developers']) {
        await maker.press(words[way]);
        await maker.dialog(words['Before you publish']).waitFor();
        await look();
        await maker.press(words['Publish anyway']);
        await maker.dialog(words[way]).waitFor();
        await look();
        await maker.press(words.Close);
      }
      await maker.press(words['My games']);
      await maker.dialog(words['My games']).waitFor();
      await look();
    });
  }

  for (const page of readdirSync(join(ROOT, 'demo/examples')).filter((n) => n.endsWith('.html'))) {
    test(`on ${page} in German`, async () => {
      const tab = await tools.visit(`examples/${page}`, { ...PHONE, locale: 'de' });
      await pageLanguage(tab, 'de');
      assert.deepEqual(await faultsOn(tab, wordsIn('de')), []);
      await assertSoundPage(tab);
    });
  }
});

test('all three kinds of game are made, downloaded and won in Chinese on a phone', async () => {
  const words = wordsIn('zh-Hans');
  const maker = await openMaker({ ...PHONE, ...CLIPBOARD, locale: 'zh-CN' });
  const fill = {
    'Classic game': () => maker.field(words.Rows).fill('2'),
    'My pictures': async () => {
      await maker.tab.locator('llk-photo-editor input').setInputFiles(await photos(maker.tab, 2));
      await maker.field(words.Rows).fill('2');
      await maker.tab.locator('llk-photo-editor li').nth(1).waitFor();
    },
    'Word lesson': () => maker.field(words['Paste or type your list']).fill('sun，太阳\nsea，海'),
  };
  for (const kind of KINDS) {
    await maker.press(words[kind]);
    await fill[kind]();
    await maker.preview();
    const tab = await tools.newTab(PHONE);
    await tab.goto(onDisk(await maker.download(words['Download the game'])));
    if (kind === 'Word lesson') {
      await tab.getByRole('textbox').fill('李明');
      await tab.getByRole('button', { name: '继续' }).click();
    }
    await tab.getByRole('button', { name: '开始' }).first().waitFor();
    await playToWin(player(tab));
    await tab.close();
  }
});
