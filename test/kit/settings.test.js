import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import manifest from '../../custom-elements.json' with { type: 'json' };
import {
  check,
  COLOURS,
  fields,
  filesFor,
  hexOf,
  linkAddress,
  LOADER,
  SCRIPTS,
  toHtml,
} from '../../kit/settings/index.js';
import { applies } from '../../kit/settings/applies.js';
import { settingOf, valueOf } from '../../kit/settings/read.js';
import { toSetup } from '../../src/plans/setup.js';

const [{ attributes, cssProperties }] = manifest.modules[0].declarations;
const FIELDS = fields();
const fieldOf = (name) => FIELDS.find((field) => field.name === name);
const inDist = (path) => new URL(`../../dist/${path}`, import.meta.url);

test('every attribute has one field, with its values and its default', () => {
  for (const { name, values, default: usual } of attributes) {
    if (name === 'settings') continue;
    const [field, ...others] = FIELDS.filter((each) => each.name === name);
    assert.deepEqual(others, [], name);
    if (field.default) assert.equal(field.default, usual.split(';')[0], name);
    if (field.type === 'choices') continue;
    assert.deepEqual(field.values?.map(({ value }) => value).sort(), values?.toSorted(), name);
  }
});

test('every field is an attribute', () => {
  const names = attributes.map(({ name }) => name);
  assert.deepEqual(
    FIELDS.filter(({ name }) => !names.includes(name)),
    [],
  );
});

test('a form that is sent back with its defaults, any one value or a limit has no problem', () => {
  const defaults = Object.fromEntries(FIELDS.map((field) => [field.name, field.default]));
  assert.deepEqual(check(defaults), []);
  for (const { name, values = [], min, max } of FIELDS) {
    for (const value of [...values.map((each) => each.value), min, max]) {
      assert.deepEqual(check({ ...defaults, tiles: 'a=b', [name]: value }), [], name);
    }
    if (min !== undefined) assert.equal(check({ [name]: min - 1 })[0].name, name);
    if (max !== undefined) assert.equal(check({ [name]: max + 1 })[0].name, name);
  }
});

test('the fields are in plain words', () => {
  const hyphenated = FIELDS.flatMap(({ name, values = [] }) => [
    name,
    ...values.map(({ value }) => value),
  ]).filter((word) => word.includes('-'));
  const jargon = new RegExp(['[#`{}]', 'JSON', '\\b[Ff]aces?\\b', ...hyphenated].join('|'));
  for (const { name, label, description, group, accepts = '.', values = [] } of FIELDS) {
    for (const text of [label, description, group, accepts])
      assert.doesNotMatch(text, jargon, name);
    for (const sentence of [description, accepts]) assert.match(sentence, /\.$/, name);
    for (const value of values) assert.notEqual(value.label, value.value, name);
  }
  assert.equal(new Set(FIELDS.map(({ label }) => label)).size, FIELDS.length);
  assert.equal(fieldOf('lang').values.find(({ value }) => value === 'es').label, 'Español');
});

test('dist holds the fields as JSON, and every file that a game can need', () => {
  assert.deepEqual(JSON.parse(readFileSync(inDist('fields.json'), 'utf8')), FIELDS);
  assert.deepEqual(
    [LOADER, ...SCRIPTS, ...filesFor({ skin: 'paper' })].filter(
      (path) => !existsSync(inDist(path)),
    ),
    [],
  );
});

for (const [settings, name, message] of [
  [{ rows: '999' }, 'rows', '“Rows” must be a whole number from 1 to 50, not “999”.'],
  [{ cols: 0 }, 'columns', /^“Columns” .* not “0”\.$/],
  [{ hints: '😀'.repeat(99) }, 'hints', /“unlimited”, not “(😀){40}…”\.$/u],
  [{ kinds: '{label}' }, 'kinds', /from 1, not “\{label\}”\.$/],
  [{ 'time-limit': '25h' }, 'time-limit', /up to a day/],
  [{ sound: 'loud' }, 'sound', /on or off, not “loud”/],
  [{ gravity: 'sideways' }, 'gravity', '“sideways” is not one of the choices for “Gravity”.'],
  [{ skin: 'neon' }, 'skin', /“neon” is not one of the choices/],
  [{ seed: 'x'.repeat(201) }, 'seed', /too long. It can have 200 characters/],
  [{ bookmark: 'x'.repeat(4001) }, 'bookmark', /4,000 characters/],
  [{ seed: `a${'\u0301'.repeat(99)}` }, 'seed', /too many accents/],
  [{ layout: '**/**' }, 'layout', 'The board needs at least two tiles that are not under ice.'],
  [{ layout: '##/#' }, 'layout', /^Row 2 .* not as long/],
  [{ layout: '##/#?' }, 'layout', /^Row 2 .* a mark/],
  [{ layout: '#'.repeat(51) }, 'layout', /50 rows and 50 columns/],
  [{ layout: 'XXX/X#X/XXX/X#X/XXX' }, 'layout', /stones or ice/],
  [{ tiles: 'a=b\nc=d=e' }, 'tiles', /^Item 2 of the list, “c”, has more than two sides/],
  [{ tiles: 'a=b\nc=' }, 'tiles', /^Item 2 .* no word or picture/],
  [{ tiles: ['a', 'b'.repeat(201)] }, 'tiles', /^Item 2 .* 200 characters/],
  [{ tiles: Array(1001).fill('a') }, 'tiles', /1,000 words or pairs/],
  [{ tiles: '["a", ' }, 'tiles', /^“Tiles” holds code that is cut short/],
  [{ 'tiles-lang': 'Spanish' }, 'tiles-lang', /language codes/],
  [{ levels: [{}, { rows: 99 }] }, 'levels', /^In level 2, “rows”/],
  [{ levels: [{}, 3] }, 'levels', /^Level 2 is not/],
  [{ levels: [] }, 'levels', /1 to 1,000 levels/],
  [{ messages: { strat: 'Go' } }, 'messages', /no text called “strat”/],
  [{ messages: { start: 1 } }, 'messages', /“start” is not a text/],
  [{ messages: { 'tile.red dragon': 'chun' } }, 'messages', /“tile.red dragon”/],
  [{ rivals: [{ name: 'A' }] }, 'rivals', /^Other player 1 needs/],
  [{ 'share-url': 'my page' }, 'share-url', /web address/],
  [{ 'win-link': 'htps://shop.example' }, 'win-link', /^“Link” must be a web address/],
  [{ lesson: 'on', tiles: 'a, b' }, 'lesson', /at least one pair/],
  [{ lesson: 'on', tiles: 'a=b', bookmark: 'x' }, 'bookmark', /another list/],
  [{ rows: '1', columns: '1' }, 'columns', /no room for a pair/],
  [{ rows: '1', levels: [{}, { columns: 1 }] }, 'levels', /^Level 2 cannot be played/],
]) {
  test(`the owner is told what is wrong with ${JSON.stringify(settings).slice(0, 60)}`, () => {
    const [problem, ...others] = check(settings);
    assert.deepEqual([problem.name, others], [name, []]);
    assert[message instanceof RegExp ? 'match' : 'equal'](problem.message, message);
  });
}

test('every conflict is named, and what is blank, unknown or typed loosely is no problem', () => {
  const names = check({ rows: '1', columns: '1', lesson: 'on', hints: 'x' }).map(
    ({ name }) => name,
  );
  assert.deepEqual(names, ['hints', 'lesson', 'columns']);
  const loose = { rows: ' ６ ', gravity: 'Horizontal In', skin: 'Paper ', 'tile-colour': '' };
  assert.deepEqual(check({ ...loose, columns: null, title: 'Mine' }, 'xx'), []);
  assert.deepEqual(check({ modes: 'on', messages: { 'tile.red dragon': 'chun' } }), []);
});

test('every colour setting is a custom property of the element', () => {
  const known = cssProperties.map(({ name }) => name);
  assert.deepEqual(
    COLOURS.filter((name) => !known.includes(`--llk-${name.replace('-colour', '')}`)),
    [],
  );
});

test('a colour is read as people copy it', () => {
  for (const typed of [
    '#0B2545 ',
    '0b2545',
    '“#0b2545”',
    '#0b2545;',
    '＃０Ｂ２５４５',
    '#0b2545ff',
    'rgb(11, 37, 69)',
    '11 37 69',
  ]) {
    assert.equal(hexOf(typed), '#0b2545', typed);
  }
  assert.equal(hexOf('abc'), '#aabbcc');
});

test('what is no colour is named', () => {
  for (const typed of ['#12', '#0b254580', 'rgb(300, 0, 0)', '#fff;display:none']) {
    assert.ok(check({ 'tile-colour': typed })[0].message.includes(typed));
  }
});

test('a game gets the slim file, and the files for its tiles, modes, language and skin', () => {
  const mahjong = 'tile-sets/mahjong.js';
  for (const [game, pageLanguage, files] of [
    [{}, undefined, []],
    [{ 'tile-set': ' Mahjong' }, 'en', [mahjong]],
    [{ tileSet: 'mahjong' }, 'eo', [mahjong]],
    [{ modes: '' }, 'ja', [mahjong, 'languages/ja.js']],
    [{ modes: true, skin: 'paper' }, 'pt_BR', [mahjong, 'languages/pt.js', 'skins/paper.css']],
    [{ modes: 'quick, ShisenSho' }, '', [mahjong]],
    [{ modes: 'quick daily' }, '', []],
    [{ modes: 'off', skin: 'none' }, '', []],
    [{ lang: 'ES-mx' }, 'fr', ['languages/es.js']],
    [{ lang: 'en' }, 'fr', []],
    [{ lang: ' ' }, 'zh_TW', ['languages/zh-Hant.js']],
    [{ lang: 'iw' }, 'zh', ['languages/he.js']],
    [{ lang: '../x', skin: '../x' }, 'fr', []],
  ]) {
    const expected = ['lian-lian-kan.slim.js', ...files];
    assert.deepEqual(filesFor(game, pageLanguage), expected, JSON.stringify(game));
  }
});

test('a level with mahjong tiles needs their pack', () => {
  assert.ok(filesFor({ levels: [{ tileSet: 'mahjong' }] }).includes('tile-sets/mahjong.js'));
});

test('the tag is ASCII, and holds known settings alone', () => {
  const given = { rows: 4, onclick: 'x', '"><b': 'x', style: 'x', lang: ' ', hints: undefined };
  assert.equal(toHtml(given), '<lian-lian-kan rows="4"></lian-lian-kan>');
  assert.equal(
    toHtml({ tiles: [['<a>', '猫']], skin: 'candy' }),
    '<lian-lian-kan tiles="[[&quot;&lt;a&gt;&quot;,&quot;&#29483;&quot;]]" skin="candy"></lian-lian-kan>',
  );
  assert.equal(
    toHtml({ logo: 'a".png', 'win-message': '<b>苹\nok' }),
    '<lian-lian-kan logo="a&quot;.png" win-message="&lt;b&gt;&#33529;&#10;ok"></lian-lian-kan>',
  );
});

test('a link gets its https://, and a script is no link', () => {
  assert.equal(linkAddress(' shop.test/sale '), 'https://shop.test/sale');
  assert.equal(linkAddress('/sale'), '/sale');
  for (const typed of ['javascript:alert(1)', 'data:text/html,x', 'our shop']) {
    assert.equal(linkAddress(typed), undefined);
  }
});

test('a field that does not apply has no say in the rounds', () => {
  const values = { rows: '4', gravity: 'down', 'time-limit': '77', hints: '9', kinds: '3' };
  const keyOf = (settings) => {
    const read = Object.entries(settings).map(([name, text]) => [
      settingOf(name),
      valueOf(settingOf(name), text),
    ]);
    return toSetup(Object.fromEntries(read)).key;
  };
  const games = [{}, { levels: 'on' }, { modes: 'on' }, { lesson: 'on', tiles: 'a=b, c=d' }];
  for (const game of games) {
    for (const [name, value] of Object.entries(values)) {
      const hasSay = keyOf({ ...game, [name]: value }) !== keyOf(game);
      assert.equal(applies(name, game), hasSay, `${name} in ${JSON.stringify(game)}`);
    }
  }
});
