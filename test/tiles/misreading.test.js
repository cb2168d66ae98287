import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSetting } from '../../src/settings/read.ts';
import { SettingsStore } from '../../src/settings/store.ts';

const UNSPLIT = /^line 1 \(luna.*moon.*\) is one tile\. For a pair, put = or a tab/;

for (const [list, doubt] of [
  ...[',', ';', ' - ', ' – ', ': ', '，', ' | '].map((mark) => [
    `luna${mark}moon\npan${mark}bread`,
    UNSPLIT,
  ]),
  ['"luna","moon"\n"pan","bread"', UNSPLIT],
  ['luna - moon, pan - bread', /^entry 1 \(luna - moon\) is one tile/],
  ['#separator:comma\nluna,moon', /^line 2 .* is one tile/],
  ['#separator:tab\n#html:true\nluna\tmoon&nbsp;\npan\t<b>bread</b>', /^line 3 .* markup/],
  ['luna\tmoon\npan\tbread[sound:pan.mp3]', /^line 2 .* markup/],
  ['English\tTranslation\ncat\t猫', /^line 1 \(English = Translation\) .* heading, remove it/],
  ['Week 2\n1. luna = moon\n2. pan = bread', /^line 1 \(Week 2\) matches itself/],
  ['sal\t\npan\tbread', /^line 1 \(sal\) matches itself\. Add = and its partner/],
  ['luna=moon\n\nsal=salt\npan - bread', /^line 4 \(pan - bread\) matches itself/],
  ['1. luna=moon\n2. pan=bread\n4. sal=salt', /^line 3 \(4\. sal = salt\) breaks the numbering/],
]) {
  test(`${JSON.stringify(list)} is accepted with a doubt`, () => {
    const reading = readSetting('tiles', list);
    assert.equal(reading.error, undefined);
    assert.match(reading.doubt, doubt);
  });
}

for (const list of [
  'cat, dog, fish',
  'cat\ndog\nyes, please',
  '日, 月, 🌈, water',
  'cat=猫, dog=狗, fish=/img/fish.png',
  'good morning = 早上好\nthanks, friend = 谢谢，朋友',
  'big, large=大\nsmall, little=小',
  '1. luna=moon\n2. pan=bread',
  '1. Mai\t1st of May\n3. Oktober\t3rd of October',
  '1,000\n2,000',
  '5 - 3\n7 - 2',
  '1=one\n2=two\n3=three',
  'well-known\nice-cream',
  'https://cdn.test/w_90,h_90/a.jpg\nhttps://cdn.test/w_90,h_90/b.jpg',
  'word=palabra\nbook=libro',
  'English=英语\nFrench=法语',
  'front=back\nquestion=answer\nup=down',
  '<b>=bold\nR&D=research',
  'cat=猫\ndog=狗\n🌈',
  '["luna,moon", "pan,bread"]',
]) {
  test(`${JSON.stringify(list)} raises no doubt`, () => {
    const { value, doubt } = readSetting('tiles', list);
    assert.ok(value.length > 0);
    assert.equal(doubt, undefined);
  });
}

test('a doubt is one warning and no error, however often the list is set', (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  const store = new SettingsStore(() => {});
  const list = 'luna,moon\npan,bread';
  for (const value of [list, list, null, list]) store.set('tiles', value);
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments[0], /^<lian-lian-kan>: tiles: line 1 \(luna,moon\)/);
  assert.deepEqual(store.takeErrors(), []);
  assert.deepEqual(store.get('tiles'), ['luna,moon', 'pan,bread']);
});
