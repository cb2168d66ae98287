import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { addLanguage, PACK_LANGUAGES } from '../../src/i18n/languages.ts';
import { translator } from '../../src/i18n/translator.ts';

const FOLDER = new URL('../../dist/languages/', import.meta.url);

const built = (tag) => readFileSync(new URL(`${tag}.js`, FOLDER), 'utf8');

/** Runs a built pack on a page where the element is defined, and returns that page's globals. */
function load(tag) {
  const page = { customElements: { get: () => ({ addLanguage }) } };
  runInNewContext(built(tag), page);
  return page;
}

test('the build makes every pack', () => {
  const scripts = readdirSync(FOLDER).filter((file) => file.endsWith('.js'));
  assert.deepEqual(scripts.sort(), PACK_LANGUAGES.map((tag) => `${tag}.js`).sort());
});

for (const tag of PACK_LANGUAGES) {
  test(`the ${tag} pack is ASCII, and adds its language and no global name`, async () => {
    const { messages, pictures, mahjong } = await import(
      `../../src/i18n/languages/${tag.toLowerCase()}.ts`
    );
    assert.doesNotMatch(built(tag), /[^\n -~]/);
    assert.deepEqual(Object.keys(load(tag)), ['customElements']);
    const { lang, t, pictureName } = translator(tag);
    assert.deepEqual(
      [lang, t('rules'), pictureName('cat'), pictureName('orchid')],
      [tag, messages.rules, pictures.cat, mahjong.others.orchid],
    );
  });
}

test('counts take the forms of their language', () => {
  const stars = (tag, counts) => {
    load(tag);
    return counts.map((count) => translator(tag).t('stars', { count }));
  };
  assert.deepEqual(stars('ru', [21, 3, 11]), ['21 звезда', '3 звезды', '11 звёзд']);
  assert.deepEqual(stars('cs', [1, 3, 5]), ['1 hvězda', '3 hvězdy', '5 hvězd']);
  assert.deepEqual(stars('ar', [1, 2, 3, 11]), ['نجمة واحدة', 'نجمتان', '3 نجوم', '11 نجمة']);
});

test('no file of a bare tag carries what only published pages or mahjong need', async () => {
  const ascii = (text) =>
    text.replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const oneTag = built('../lian-lian-kan');
  const [en, ja, de] = await Promise.all(
    ['en', 'ja', 'de'].map((tag) => import(`../../src/i18n/languages/${tag}.ts`)),
  );
  const has = (script, text) => script.toLowerCase().includes(ascii(text).toLowerCase());
  assert.ok(has(oneTag, ja.messages.tagline));
  for (const text of [en.published.sendLine, ja.published.sendLine, ja.mahjong.numbers]) {
    assert.ok(!has(oneTag, text), text);
  }
  assert.ok(!has(built('de'), de.published.sendLine));
  assert.ok(has(built('../tile-sets/mahjong'), ja.mahjong.numbers));
  assert.ok(!has(built('../tile-sets/mahjong'), ja.messages.tagline));
});
