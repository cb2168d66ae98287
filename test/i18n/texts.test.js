import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { PACK_LANGUAGES } from '../../src/i18n/languages.ts';
import * as english from '../../src/i18n/languages/en.ts';
import { mahjongMessages, withPictureNames } from '../../src/i18n/messages.ts';
import { faces } from '../../src/packs/mahjong/faces.ts';
import { PICTURES } from '../../src/tiles/sets.ts';

const { en } = english;
const FILES = PACK_LANGUAGES.map((tag) => tag.toLowerCase());
const PICTURE_NAMES = Object.values(PICTURES).flat();
const MAHJONG_NAMES = faces.flat().map(({ name }) => name);

/** Where a noun stays the same after any number, one text is right. */
const UNINFLECTED = {
  tr: true,
  fa: true,
  de: ['mistakes'],
  sv: ['pairsLeft', 'mistakes'],
  hi: ['lowTime'],
};
/** The forms that say their number as a word, or by the noun's ending. */
const WITHOUT_COUNT = { ar: ['one', 'two'], he: ['one', 'two'] };

const placeholders = (text) => new Set(text.match(/\{\w+\}/g));
const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const sorted = (list) => [...list].sort();

const filesIn = (folder) => readdirSync(new URL(`../../src/${folder}`, import.meta.url)).sort();
const filesOf = (tags) => sorted(tags.map((tag) => `${tag}.ts`));

test('every listed language has a file, and every file is listed', () => {
  assert.deepEqual(filesIn('packs/languages'), filesOf(FILES));
  assert.deepEqual(filesIn('i18n/languages'), filesOf(['en', ...FILES]));
});

for (const tag of FILES) {
  const { messages, pictures, mahjong, published } = await import(
    `../../src/i18n/languages/${tag}.ts`
  );

  test(`${tag} has the English keys, and their placeholders in every form`, () => {
    assert.deepEqual(sorted(Object.keys(messages)), sorted(Object.keys(en)));
    for (const [key, message] of Object.entries(messages)) {
      const expected = placeholders(formsOf(en[key]).other);
      for (const [form, text] of Object.entries(formsOf(message))) {
        const found = placeholders(text);
        if (WITHOUT_COUNT[tag]?.includes(form)) found.add('{count}');
        assert.deepEqual(found, expected, `${key}.${form}`);
        assert.ok(text && text === text.trim(), `${key}.${form}`);
        assert.doesNotMatch(text, /undefined|[[\]]/, `${key}.${form}`);
      }
    }
  });

  test(`${tag} has a plural form for every count that a game reaches`, () => {
    const rules = new Intl.PluralRules(tag);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count))).add(
      'other',
    );
    for (const [key, message] of Object.entries(messages)) {
      const mayBeOneText =
        typeof en[key] === 'string' || UNINFLECTED[tag] === true || UNINFLECTED[tag]?.includes(key);
      if (typeof message === 'string' && mayBeOneText) continue;
      const forms = Object.keys(formsOf(message));
      for (const form of needed) assert.ok(forms.includes(form), `${key} lacks ${form}`);
      for (const form of forms) {
        assert.ok(rules.resolvedOptions().pluralCategories.includes(form), `${key} has ${form}`);
      }
    }
  });

  test(`${tag} gives every picture a name of its own`, () => {
    for (const [table, expected] of [
      [withPictureNames({}, pictures), PICTURE_NAMES],
      [mahjongMessages(mahjong), MAHJONG_NAMES],
    ]) {
      assert.deepEqual(sorted(Object.keys(table)), sorted(expected.map((name) => `tile.${name}`)));
      const names = Object.values(table).map((name) => name.trim().toLowerCase());
      const faulty = names.filter((name, index) => !name || names.indexOf(name) !== index);
      assert.deepEqual(faulty, []);
    }
  });

  test(`${tag} has the texts of published pages, with their placeholders`, () => {
    assert.deepEqual(sorted(Object.keys(published)), sorted(Object.keys(english.published)));
    for (const [key, text] of Object.entries(published)) {
      assert.ok(text.trim(), key);
      assert.deepEqual(placeholders(text), placeholders(english.published[key]), key);
    }
  });
}
