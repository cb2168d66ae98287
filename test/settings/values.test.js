import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSetting, SETTING_OF_ATTRIBUTE } from '../../src/settings/read.ts';
import { SETTING_NAMES } from '../../src/settings/settings.ts';
import { Game } from '../../src/engine/index.ts';
import { GRAVITIES } from '../support/reference.js';
import { accepts, all, refuses } from '../support/settings.js';

const SWITCHES = [
  'autostart',
  'muted',
  'allowUntimed',
  'autoShuffle',
  'sound',
  'controls',
  'share',
  'lesson',
  'paths',
];

for (const name of [...SWITCHES, 'levels', 'modes']) {
  accepts(name, [
    ...all(['', ' ', 'on', 'true', 'yes', '1', ' ON ', 'Ｙｅｓ', '１', '“on”', true, 1], true),
    ...all(['off', 'false', 'no', '0', 'False', '０', '”off”', '"no"', false, 0], false),
    ...all([null, undefined], undefined),
  ]);
  refuses(name, all(['maybe', '2', 'on off', 2, {}], /^on.* off/));
}
accepts('autostart', [['autostart', true]]);
accepts('allowUntimed', [['allow-untimed', true]]);

for (const name of SETTING_NAMES.filter(
  (name) => ![...SWITCHES, 'levels', 'modes', 'speak'].includes(name),
)) {
  accepts(name, all(['', ' \n', '“”', null, undefined], undefined));
}

for (const name of ['rows', 'columns']) {
  accepts(name, [
    ...all(['6', 6, ' 6 ', '06', '６', '“6”', '”6″', '\u00a06\u3000', '\u200b6', "'6'"], 6),
    ['1', 1],
    ['50', 50],
  ]);
  const bad = [
    '0',
    '51',
    '-6',
    '6.5',
    '6px',
    '6 6',
    '6,5',
    '1e1',
    '0x6',
    'six',
    6.5,
    NaN,
    true,
    [6],
  ];
  refuses(name, all(bad, /^a whole number from 1 to 50$/));
}

accepts('kinds', [...all(['15', 15, '１５'], 15), ['500', 500]]);
refuses('kinds', all(['0', '-1', 'many', '1.5', Infinity], /^a whole number from 1$/));

accepts('timeLimit', [
  ...all(['90', 90, '90s', '90 S', '90 sec.', '90 seconds', '1:30', '1m30s', '1.5m'], 90),
  ...all(['９０', '１：３０', '1 min 30 s', '1分30秒', '90秒', '90초', '“90s”', '0:01:30'], 90),
  ...all(['2m', '2 min', '2 Minutes', '2:00', '2分', '2 phút', '2분', '02:00'], 120),
  ...all(['3分钟', '３分鐘', '3 分钟'], 180),
  ...all(['1h', '1:00:00', '60:00', '1小时'], 3600),
  ...all(['0', 0, 'none', 'NONE', '0s', '0:00'], 0),
  ...all(['24h', '86400'], 86400),
  ['2:30', 150],
  ['0.5', 0.5],
]);
refuses('timeLimit', [
  ...all(['soon', '-5', '2:60', '2:5', '1 30', '1,5', '2m30', '90ms', 's', '2 days'], /2:30/),
  ...all(['86401', '25h', -1, Infinity, true], /86400/),
]);

accepts('timeBonus', [...all(['30', 30, '30s', '0:30', '３０秒'], 30), ...all(['0', 'none'], 0)]);
refuses('timeBonus', [['soon', /2:30/], ...all(['86401', -1], /86400/)]);

accepts('seed', [
  ...all(['42', 42, ' 42 ', '４２', '“42”'], '42'),
  ...all(['daily', 'Daily', ' DAILY ', 'ｄａｉｌｙ'], 'daily'),
  ['MiXed Case', 'MiXed Case'],
  ['２０２６－１２－２５', '2026-12-25'],
  ['你好，世界', '你好，世界'],
  [0, '0'],
  ['🀄'.repeat(200), '🀄'.repeat(200)],
]);
refuses('seed', all(['x'.repeat(201), NaN, {}, true], /200 characters/));

for (const name of ['hints', 'shuffles', 'undos', 'bombs', 'freezes']) {
  accepts(name, [
    ...all(['5', 5, ' ５ '], 5),
    ...all(['0', 0], 0),
    ...all(['unlimited', 'Unlimited ', '“UNLIMITED”'], 'unlimited'),
  ]);
  refuses(name, all(['-1', '1.5', 'lots', '9'.repeat(20), true], /from 0, or unlimited/));
}

accepts('tileSet', [
  ...all(['pets', 'PETS', ' Pets ', 'ｐｅｔｓ', '‘pets’'], 'pets'),
  ['fruit', 'fruit'],
  ['crystals', 'crystals'],
  ['Mahjong', 'mahjong'],
]);
refuses('tileSet', all(['pet', 'constructor', 1], /^one of fruit, pets, crystals, mahjong$/));

accepts('theme', [...all(['dark', ' Dark'], 'dark'), ['light', 'light'], ['auto', 'auto']]);
refuses('theme', [['night', /^one of auto, light, dark$/]]);

accepts('scoring', [...all(['combo', 'COMBO'], 'combo'), ['classic', 'classic']]);
refuses('scoring', [['streak', /^one of classic, combo$/]]);

accepts('gravity', [
  ...GRAVITIES.map((gravity) => [gravity, gravity]),
  ...all(['Horizontal In', 'horizontal_in', 'horizontal–in', 'horizontal－in'], 'horizontal-in'),
]);
refuses('gravity', all(['sideways', 'on', 'toString', 1], /^one of none, down, .*vertical-shear/));

accepts('storageKey', [...all(['My Game', ' My Game ', '“My Game”'], 'My Game'), [7, '7']]);
refuses('storageKey', all(['k'.repeat(201), {}, true], /200 characters/));

accepts('modes', [
  ...all(
    ['quick, daily', 'Quick Daily', 'quick，daily', '["quick","daily"]', ['quick', 'daily']],
    ['quick', 'daily'],
  ),
  ['shisen', ['shisen']],
]);
refuses('modes', all(['quick, zen', ['zen']], /quick, adventure, daily, shisen/));

accepts('tilesLang', [
  ...all(['es, en', 'ES,EN', 'es en', 'es；en', '“es, en”', ['es', 'en']], 'es, en'),
  ...all(['zh-Hant', 'zh_hant'], 'zh-Hant'),
]);
refuses('tilesLang', all(['Spanish', 'es, en, fr', 'es-', 5], /^one or two language tags/));

accepts('speak', [
  ...all(['', 'speak'], 'both'),
  ...all(['first', ' First '], 'first'),
  ['second', 'second'],
  ...all(['both', 'on', true], 'both'),
  ...all(['off', 'no', false], 'off'),
]);
refuses('speak', all(['third', {}], /^one of off, first, second, both$/));

refuses('bookmark', [['b'.repeat(4001), /4000 characters/]]);

accepts('shareUrl', [
  ...all(
    [' https://shop.test/game ', 'shop.test/game', new URL('https://shop.test/game')],
    'https://shop.test/game',
  ),
  ...['/game?id=7', 'game.html', 'https://shop.test/#/game', '#/game'].map((address) => [
    address,
    address,
  ]),
]);
refuses('shareUrl', all(['javascript:go()', 'about:srcdoc', 5], /^a web address/));

accepts('messages', [
  ...all(
    [
      '{"start":"Go!"}',
      '{“start”: “Go!”}',
      '｛“start”：“Go!”｝',
      '“{“start”:“Go!”}”',
      { start: 'Go!' },
    ],
    { start: 'Go!' },
  ),
  ['{"won":"He said “好！”，ok"}', { won: 'He said “好！”，ok' }],
  ['{"stars":{"one":"a","other":"b"}}', { stars: { one: 'a', other: 'b' } }],
  ['{"tile.bell pepper":"capsicum"}', { 'tile.bell pepper': 'capsicum' }],
]);
refuses('messages', [
  ['{start: Go}', /not JSON/],
  ['["Go"]', /JSON object/],
  ['{"Start":"Go"}', /"Start"/],
  ['{"__proto__":"Go"}', /"__proto__"/],
  ['{"tile.unicorn":"x"}', /"tile.unicorn"/],
  ['{"start":5}', /for start/],
  ['{"stars":{"one":"a"}}', /for stars/],
  ['{"stars":{"other":"a","lots":"b"}}', /for stars/],
  ['{"tile.apple":{"other":"a"}}', /^text for tile.apple/],
]);

const { record } = new Game({ seed: 'rival' });
const rivalsOn = (count, rows, columns) =>
  Array(count).fill({ name: 'Bo', record: new Game({ rows, columns, seed: 'rival' }).record });
accepts('rivals', [
  [rivalsOn(50, 10, 20), rivalsOn(50, 10, 20)],
  ...all(
    ['[{"name":"Ann","pairsLeft":3}]', '【｛“name”：“Ann”，“pairsLeft”：“３”｝】'],
    [{ name: 'Ann', pairsLeft: 3 }],
  ),
  [[{ name: 'Bo', record, id: 7 }], [{ name: 'Bo', record }]],
  ['[]', []],
]);
refuses('rivals', [
  [rivalsOn(5, 50, 50), /10000 cells in all/],
  ['{"name":"Ann"}', /JSON list/],
  [Array(51).fill({ name: 'Ann', pairsLeft: 1 }), /up to 50/],
  ['[{"name":"Ann","pairsLeft":1},{"pairsLeft":1}]', /name for rival 2/],
  ['[{"name":"Ann"}]', /pairsLeft or a record for rival 1/],
  ['[{"name":"Ann","pairsLeft":-1}]', /rival 1/],
  [[{ name: 'Bo', record: record.slice(0, -3) }], /rival 1.*malformed/],
]);

test('an error carries the value as it was given', () => {
  assert.deepEqual(readSetting('timeLimit', 'Soon').error, {
    attribute: 'time-limit',
    value: 'Soon',
    message:
      'time-limit is "Soon"; expected a time up to a day, such as 90, 90s, 2m or 2:30, or none',
  });
});

test('a value that is not data gives an error that is plain JSON', () => {
  const loop = {};
  loop.self = loop;
  for (const name of SETTING_NAMES) {
    for (const given of [loop, [loop], Symbol('odd'), () => {}, 10n]) {
      const { error } = readSetting(name, given);
      assert.deepEqual(JSON.parse(JSON.stringify(error)), error, name);
    }
  }
});

test('attributes are also known without their hyphen, and cols is columns', () => {
  const names = ['time-limit', 'timelimit', 'tileset', 'storagekey', 'cols'];
  assert.deepEqual(
    names.map((attribute) => SETTING_OF_ATTRIBUTE.get(attribute)),
    ['timeLimit', 'timeLimit', 'tileSet', 'storageKey', 'columns'],
  );
});
