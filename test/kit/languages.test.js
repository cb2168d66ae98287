// The built kit in its owner's language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findDoubts, readFile, readText } from 'lian-lian-kan/lists';
import { check, fields } from 'lian-lian-kan/settings';
import { LANGUAGES } from '../../kit/language/owners.ts';

const rowsIn = (lang) => fields(lang).find(({ name }) => name === 'rows');

test('a language is found by any tag for it, and English stands in for the rest', () => {
  const labels = ['zh_CN', 'zh-TW', 'DE-at', 'pt_BR', 'sv', '', undefined].map(
    (tag) => rowsIn(tag).label,
  );
  assert.deepEqual(labels, ['行数', '列數', 'Zeilen', 'Linhas', 'Rows', 'Rows', 'Rows']);
});

test('every field is reworded, and keeps its name and its values', () => {
  const english = fields();
  const dataOf = ({ name, type, values }) => [name, type, values?.map(({ value }) => value)];
  for (const lang of LANGUAGES.slice(1)) {
    assert.deepEqual(fields(lang).map(dataOf), english.map(dataOf));
    for (const [at, { description, accepts = '' }] of fields(lang).entries()) {
      assert.notEqual(description, english[at].description);
      assert.doesNotMatch(accepts, /\{|undefined/);
    }
  }
});

test('a problem names its field, its limits and the value in that language', () => {
  const [{ message }] = check({ rows: '999' }, 'zh-CN');
  assert.match(message, /行数.*1.*50.*999/);
  assert.doesNotMatch(message, /[a-z]/i);
});

test('a list’s doubts and errors are in that language, with its numbers', async () => {
  const { table } = readText('sal;\npan;bread\nmar;sea');
  assert.match(findDoubts(table, 'ja')[0].message, /^「sal」[^a-z]+$/);
  assert.throws(() => readText('a\n'.repeat(3000), { lang: 'de' }), /2\.000 Zeilen/);
  await assert.rejects(readFile(new Blob([]), { lang: 'es' }), /lista/);
  const western = new Blob([Buffer.from('été;summer\nthé;tea\ncafé;coffee', 'latin1')]);
  assert.doesNotMatch((await readFile(western, { lang: 'zh' })).doubts[0].message, /[a-z]/i);
});
