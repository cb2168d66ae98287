import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import * as lists from '../../kit/lists/index.js';
import { readTiles } from '../../src/settings/tiles.js';

const { findDoubts, fromTiles, LIMITS, ListError, readText, toTiles } = lists;

const PAIRS = [
  ['luna', 'moon'],
  ['pan', 'bread'],
];

/** The tiles, and the doubts as `code` or `row:code`. */
function outcome({ table, doubts = [] }) {
  const all = [...doubts, ...findDoubts(table)];
  return [
    toTiles(table),
    all.map(({ row, code }) => (row === undefined ? code : `${row}:${code}`)),
  ];
}

function reads(text, tiles, doubts = []) {
  test(JSON.stringify(text), () => assert.deepEqual(outcome(readText(text)), [tiles, doubts]));
}

describe('an ordinary list needs no correction', () => {
  const separators = ['\t', ',', ', ', ';', '=', ' = ', ' - ', ' – ', '—', ': ', ':', ' | '];
  for (const mark of [...separators, ' -> ', ' => ', ' → ', '，', '：', '＝', '；', '   ']) {
    reads(`luna${mark}moon\npan${mark}bread`, PAIRS);
  }
  for (const text of [
    '"luna","moon"\n"pan","bread"',
    '"luna", "moon" \r\n"pan", "bread"\r\n',
    '\ufeffsep=;\rluna;moon\r\r;\rpan;bread;;\r',
    '#separator:tab\n#html:true\nluna\tmoon&nbsp;\npan\t<b>bread</b>',
    '#separator:Semicolon\n#guid column:1\n#deck column:2\n#tags column:5\nx1;Mine;luna;moon;sky\n"y;2";Mine;pan;bread;food',
    '#separator:tab\n#columns:A\tB\nluna\tmoon\npan\tbread',
    'Week 2\n1. luna = moon\n2. pan = bread',
    'Week 2\n1) luna - moon\n\nWeek 3\n2) pan - bread',
    '1.\tluna – moon\n2.\tpan – bread',
    '•\tluna: moon\n•\tpan: bread',
    '# Spanish\n\n- [ ] **luna** - moon\n- [x] **pan** - bread',
    '```\n| One | Two |\n|---|---|\n| luna | moon |\n| pan | bread |\n```',
    'My Spanish class,\n,\nSpanish,English\nluna,moon\n,\npan,bread',
    '\tNo.\tEspañol\tInglés\n\t1\tluna\tmoon\n\t2\tpan\tbread',
    '1,luna,moon\n2,pan,bread',
    'Term\tDefinition\tExample\nluna\tmoon\tLa luna sale.\nTerm\tDefinition\tExample\npan\tbread\tHay pan.',
    'luna = moon,\npan = bread',
    'a) luna = moon\nb) pan = bread',
    'luna\tmoon\npan\t\t\tbread',
    'luna\t=\tmoon\npan\t=\tbread',
    '“luna”,“moon”\n“pan”,“bread”',
    'luna=moon, pan=bread',
    'luna,moon;pan,bread;',
    'luna\tmoon;pan\tbread',
    '[["luna", "moon"], ["pan", "bread"]]',
    'Food\t\t\n#\tSpanish\tEnglish\n1\tluna\tmoon\n2\tpan\tbread',
    'Food,,\n#,Spanish,English\n1,luna,moon\n2,pan,bread',
    '|One|Two|\n|:-:|--|\n|luna|moon|\n|pan|bread|',
  ]) {
    reads(text, PAIRS);
  }
  reads('English\tTranslation\ncat\t猫', [['cat', '猫']]);
  reads('中文,英文\n猫,cat', [['猫', 'cat']]);
  reads('猫 cat\n狗 dog', [
    ['猫', 'cat'],
    ['狗', 'dog'],
  ]);
  reads('猫\tmāo\tcat\n狗\tgǒu\tdog', [
    [{ text: '猫', note: 'māo' }, 'cat'],
    [{ text: '狗', note: 'gǒu' }, 'dog'],
  ]);
  reads('早上好 good morning\nthank you 谢谢', [
    ['早上好', 'good morning'],
    ['thank you', '谢谢'],
  ]);
  reads('Unit 3\n1. abandon v. 放弃；抛弃\n2. ice cream n.冰淇淋\n3. run vi. & vt. 跑，经营', [
    ['abandon', '放弃；抛弃'],
    ['ice cream', '冰淇淋'],
    ['run', '跑，经营'],
  ]);
  reads('apple 苹果；苹果树\npear梨，梨树', [
    ['apple', '苹果；苹果树'],
    ['pear', '梨，梨树'],
  ]);
  reads('apple /ˈæpl/ n. 苹果\ncat[kæt] gato, gata\nlook after 照顾', [
    [{ text: 'apple', note: '/ˈæpl/' }, '苹果'],
    [{ text: 'cat', note: '[kæt]' }, 'gato, gata'],
    ['look after', '照顾'],
  ]);
  reads(
    '猫 (māo) cat\n你好 nǐ hǎo hello, hi\n谢谢 xièxie thank you\n哪儿 nǎr where\n吗 ma a particle',
    [
      [{ text: '猫', note: 'māo' }, 'cat'],
      [{ text: '你好', note: 'nǐ hǎo' }, 'hello, hi'],
      [{ text: '谢谢', note: 'xièxie' }, 'thank you'],
      [{ text: '哪儿', note: 'nǎr' }, 'where'],
      [{ text: '吗', note: 'ma' }, 'a particle'],
    ],
  );
  reads('look\u00a0after\u00a0照顾 sb.\nrun\u3000v. 跑；n. 跑步', [
    ['look after', '照顾 sb.'],
    ['run', '跑；跑步'],
  ]);
  reads('cat 猫,māo\ndog 狗,gǒu', [
    ['cat 猫', 'māo'],
    ['dog 狗', 'gǒu'],
  ]);
  reads('猫 a cat\n狗 the dog', [
    ['猫', 'a cat'],
    ['狗', 'the dog'],
  ]);
  reads('猫 māo - cat\n狗 gǒu - dog', [
    ['猫 māo', 'cat'],
    ['狗 gǒu', 'dog'],
  ]);
  reads('left,right\nup,down', [
    ['left', 'right'],
    ['up', 'down'],
  ]);
  reads('English,Japanese,Romaji\ncat,猫,neko', [['cat', { text: '猫', note: 'neko' }]]);
  reads('猫\tcat\tmāo', [[{ text: '猫', note: 'māo' }, 'cat']]);
  reads('cat\tmāo\t猫', [['cat', { text: '猫', note: 'māo' }]]);
  reads('cat\t/kæt/\t猫', [[{ text: 'cat', note: '/kæt/' }, '猫']]);
  reads('apple,\npear,\nplum', ['apple', 'pear', 'plum']);
  reads('Chinese,Pinyin\n猫,māo', [['猫', 'māo']]);
  reads('apple\npear\nhello, world', ['apple', 'pear', 'hello, world']);
  reads('日, 月, 🌈', ['日', '月', '🌈']);
  reads('abandon v. 遺棄\n*abbey n.修道院\n△abide v.遵守\nability* n.能力', [
    ['abandon', '遺棄'],
    ['abbey', '修道院'],
    ['abide', '遵守'],
    ['ability', '能力'],
  ]);
  reads("a (an) [ə, eɪ] art. 一\nam (I'm = I am) 是\nable adj. 能够", [
    [{ text: 'a (an)', note: '[ə, eɪ]' }, '一'],
    ["am (I'm = I am)", '是'],
    ['able', '能够'],
  ]);
  for (const mark of [', ', ' = ', '; ']) {
    const pairs = [
      ["be (am, is; I'm = I am)", 'ser'],
      ['sad :(', 'no :)'],
      ['pan', 'bread'],
    ];
    reads(pairs.map((pair) => pair.join(mark)).join('\n'), pairs);
  }
  reads(
    [
      '#html:true',
      'x<sup>2</sup>\tH<sub>2</sub>O',
      'e<sup>iπ</sup>\t{{c1::10:30}}',
      '<ruby>犬<rt>いぬ</rt></ruby>\t{{c1::dog::a pet}}',
      'eat\t<ruby><rb>食</rb><rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる',
    ].join('\n'),
    [
      ['x²', 'H₂O'],
      ['e^(iπ)', '10:30'],
      [{ text: '犬', note: 'いぬ' }, 'dog'],
      ['eat', { text: '食べる', note: 'たべる' }],
    ],
  );

  for (const list of [
    'Haus=das Mann=der Frau=die Kind=das Tisch=der Tür=die',
    'grande=big gran=big gran=great',
    'A=a B=b Sie=you sie=she',
  ]) {
    const pairs = list.split(' ').map((pair) => pair.split('='));
    reads(list.replaceAll(' ', '\n'), pairs);
  }

  test('a title is kept whole, whatever separators it holds', () => {
    for (const title of ['Unit 3: Food', 'Unit 3 - Food, drink', '# Food: one, two']) {
      for (const mark of [' = ', ': ', ' - ', ', ', '\t']) {
        const { table } = readText(`${title}\nluna${mark}moon\npan${mark}bread`);
        const [{ kind, cells }] = table.rows;
        assert.deepEqual(
          [kind, cells[0], toTiles(table)],
          ['title', title.replace('# ', ''), PAIRS],
        );
      }
    }
  });

  test('one line takes the columns of the list that it is added to', () => {
    const roles = ['face', 'note', 'partner'];
    for (const [text, note, partner] of [
      ['书', 'shū', 'book'],
      ['luna', 'f.', 'moon'],
    ]) {
      const reading = readText(`${text}, ${note}, ${partner}`, { roles });
      assert.deepEqual(outcome(reading), [[[{ text, note }, partner]], []]);
    }
  });
});

describe('text that only looks like list marks, separators or markup is kept', () => {
  for (const pairs of [
    [
      ['1. Mai', '1st of May'],
      ['3. Oktober', '3rd of October'],
    ],
    [
      ['1. Mai', '1st of May'],
      ['2. Juni', '2nd of June'],
    ],
    [
      ['1', 'uno'],
      ['2', 'dos'],
    ],
    [
      ['1+1=2', 'true'],
      ['a, b', 'c; d'],
    ],
    [
      ['<b>', 'bold'],
      ['&nbsp;', 'a space'],
    ],
    [
      ['"Hi" she said', 'hola'],
      ['5" nail', 'clavo'],
    ],
    [
      ['-ing', 'gerund'],
      ['#1', 'first'],
    ],
  ]) {
    reads(pairs.map((pair) => pair.join('\t')).join('\n'), pairs);
  }
  reads('"a, b","one\ntwo"\n"say ""hi""",c', [
    ['a, b', 'one two'],
    ['say "hi"', 'c'],
  ]);
  reads('ok,"vale, ""jefe"""\npan, "bread"', [
    ['ok', 'vale, "jefe"'],
    ['pan', 'bread'],
  ]);
  reads('10:30 - half past ten\nwell-known - famoso', [
    ['10:30', 'half past ten'],
    ['well-known', 'famoso'],
  ]);
  reads('https://shop.test/p?id=7,8 = mug\n/a.png=cap', [
    [{ src: 'https://shop.test/p?id=7,8' }, 'mug'],
    [{ src: '/a.png' }, 'cap'],
  ]);
});

describe('what is doubtful is marked', () => {
  const [luna, pan] = PAIRS;
  reads('sal\t\npan\tbread', [pan], ['0:no-partner']);
  reads('luna=moon\nsal\n=salt\npan=bread', PAIRS, ['1:no-partner', '2:no-face']);
  reads('sal\nluna\tmoon\npan\tbread', PAIRS, ['0:maybe-title']);
  reads('luna,moon,k1\npan,bread,k2=', PAIRS, ['columns']);
  reads('luna,moon\npan,bread,loaf\nsal,salt', [...PAIRS, ['sal', 'salt']], ['1:extra-cells']);
  reads('luna - moon\npan = bread\nsal - salt', [...PAIRS, ['sal', 'salt']], ['1:other-separator']);
  reads(
    '绿茶 green tea\n红茶，black tea\n茶壶：teapot\n茶杯 cup\n水 water',
    [
      ['绿茶', 'green tea'],
      ['红茶', 'black tea'],
      ['茶壶', 'teapot'],
      ['茶杯', 'cup'],
      ['水', 'water'],
    ],
    ['1:other-separator', '2:other-separator'],
  );
  reads('猫\tmāo\tcat\tdone', [[{ text: '猫', note: 'māo' }, 'cat']], ['columns']);
  reads('luna (moon)\npan (bread)', PAIRS, ['separator']);
  reads('luna\nmoon\n\npan\nbread\n', PAIRS, ['separator']);
  reads('"luna,moon"\n"pan,bread"', PAIRS, ['separator']);
  reads('"luna = moon"\n"pan = bread"', PAIRS, ['separator']);
  reads('front,back\nup,down', [['up', 'down']], ['0:maybe-title']);
  reads(
    'cat /kæt/ 猫\nsal = salt\ndog /dɒg/ 狗',
    [
      [{ text: 'cat', note: '/kæt/' }, '猫'],
      ['sal', 'salt'],
      [{ text: 'dog', note: '/dɒg/' }, '狗'],
    ],
    ['1:other-separator'],
  );
  reads('Class 8 - Food\nSpanish - English\nluna - moon\npan - bread', PAIRS, ['0:maybe-title']);
  reads('Up,Down\nFront,Back', [
    ['Up', 'Down'],
    ['Front', 'Back'],
  ]);
  const padded = '| luna   | moon  |\n| sal    |       |\n| pan    | bread |\n| sol    |       |';
  reads(`| A      | B     |\n|--------|-------|\n${padded}`, PAIRS, [
    '2:no-partner',
    '4:no-partner',
  ]);
  reads(padded, PAIRS, ['1:no-partner', '3:no-partner']);
  reads('luna   = moon\nsal    =\npan    = bread', PAIRS, ['1:no-partner']);
  reads('luna\tmoon\nx<sup>2</sup>\tsquare', [luna, ['x²', 'square']], ['1:markup']);
  reads('luna-moon\npan-bread', PAIRS, ['separator']);
  reads('luna moon\npan bread', ['luna moon', 'pan bread'], ['separator']);
  reads(
    'a - b: c\nd - e: f',
    [
      ['a', 'b: c'],
      ['d', 'e: f'],
    ],
    ['separator'],
  );
  reads('Spanish\tespañol\npan\tbread', [['Spanish', 'español'], pan], ['0:maybe-heading']);
  reads('Mine\tYours\nluna\tmoon\npan\tbread', [['Mine', 'Yours'], ...PAIRS], ['0:maybe-heading']);
  reads('luna=moon\nmoon=luna\npan=moon', [luna, ['pan', 'moon']], ['1:duplicate']);
  reads('hotel=hotel\npan=bread', [['hotel', 'hotel'], pan], ['0:same-sides']);
  reads(
    'cat,??\ning,#NAME?',
    [
      ['cat', '??'],
      ['ing', '#NAME?'],
    ],
    ['0:lost-letters', '1:formula-error'],
  );
  reads('luna[sound:luna.mp3]\tmoon\npan\t<i>bread</i>', PAIRS, ['0:media', '1:markup']);
  reads('cat.png,cat\npan,bread', [[{ text: 'cat.png' }, 'cat'], pan], ['0:file-name']);
  reads(`luna=moon\npan=${'a'.repeat(201)}`, [luna], ['1:too-long']);

  test('in a sentence that names the word', () => {
    const [{ message, isLeftOut }] = findDoubts(readText('sal\t\npan\tbread').table);
    assert.match(message, /“sal” has no partner/);
    assert.equal(isLeftOut, true);
  });

  test('and the owner’s choice of separator settles it', () => {
    assert.deepEqual(outcome(readText('luna moon\npan bread', { separator: 'space' })), [
      PAIRS,
      [],
    ]);
    assert.deepEqual(outcome(readText('a, b\nc, d', { separator: 'none' })), [
      ['a, b', 'c, d'],
      [],
    ]);
  });
});

test('the package’s entry has the five functions alone', async () => {
  const names = Object.keys(await import('../../kit/entries/lists.js'));
  assert.deepEqual(names.sort(), ['findDoubts', 'fromTiles', 'readFile', 'readText', 'toTiles']);
});

describe('edits', () => {
  const tableOf = (text) => readText(text).table;

  test('mend a row, and can break another', () => {
    const mended = lists.editCell(tableOf('luna\t\npan\tbread'), 0, 1, ' moon ');
    assert.deepEqual(outcome({ table: mended }), [PAIRS, []]);
    const broken = lists.editCell(mended, 1, 0, '');
    assert.deepEqual(outcome({ table: broken }), [[PAIRS[0]], ['1:no-face']]);
  });

  test('confirm a row, leave it out, and add an empty one without a doubt', () => {
    const table = tableOf('hotel=hotel\npan=bread');
    assert.deepEqual(findDoubts(lists.editRow(table, 0, { isConfirmed: true })), []);
    const without = lists.addRow(lists.editRow(table, 0, { kind: 'skipped' }));
    assert.deepEqual(outcome({ table: without }), [[PAIRS[1]], []]);
    assert.deepEqual(toTiles(lists.removeRow(table, 0)), [PAIRS[1]]);
  });

  test('give a row a picture and a clip', () => {
    const media = { pictures: { partner: 'moon.png' }, clips: { face: 'luna.mp3' } };
    assert.deepEqual(toTiles(lists.editRow(tableOf('luna=moon'), 0, media)), [
      [
        { text: 'luna', audio: 'luna.mp3' },
        { src: 'moon.png', alt: 'moon' },
      ],
    ]);
  });

  test('swap the sides when a column takes the other’s role', () => {
    assert.deepEqual(toTiles(lists.setRole(tableOf('luna=moon'), 1, 'face')), [['moon', 'luna']]);
    const faceless = lists.setRole(tableOf('luna=moon'), 0, 'ignore');
    assert.deepEqual(outcome({ table: faceless }), [[], ['no-face-column']]);
  });

  test('line a second list up by role', () => {
    const table = lists.appendTable(tableOf('luna=moon'), tableOf('猫\tmāo\tcat\n狗\tgǒu\tdog'));
    assert.deepEqual(toTiles(table).slice(0, 2), [PAIRS[0], [{ text: '猫', note: 'māo' }, 'cat']]);
  });
});

describe('tiles come back as a table', () => {
  test('with their notes, pictures, clips and languages', () => {
    const tiles = [
      [
        { text: '猫', note: 'māo', audio: 'a.mp3', lang: 'zh' },
        { src: 'cat.png', alt: 'cat' },
      ],
      [{ text: 'logo.png' }, 'a file'],
    ];
    assert.deepEqual(toTiles(fromTiles(JSON.stringify(tiles))), tiles);
  });

  test('from a typed list, read as the element reads it', () => {
    assert.deepEqual(toTiles(fromTiles('a.png, b.png')), [{ src: 'a.png' }, { src: 'b.png' }]);
    assert.deepEqual(toTiles(fromTiles('a, b\nc - d')), ['a, b', 'c - d']);
    assert.deepEqual(outcome({ table: fromTiles('sun, luna=moon') }), [
      [['sun', 'sun'], PAIRS[0]],
      [],
    ]);
    for (const typed of [
      'luna=moon, pan=bread; sol=sun',
      'cat\t猫\ndog=狗\n1+1=2\ttrue',
      '“luna=moon、pan=bread”',
      '1. luna = moon,\n2. pan = bread',
      '［［“luna”，“moon”］］',
      '# = hash\n<b>x</b> = **bold**',
    ]) {
      assert.deepEqual(toTiles(fromTiles(typed)), readTiles(typed), typed);
    }
  });

  test('from a typed list that the element refuses, with the rows to mend marked', () => {
    assert.deepEqual(outcome({ table: fromTiles('luna=moon\nsal=\npan=bread=loaf') }), [
      PAIRS,
      ['1:no-partner', '2:extra-cells'],
    ]);
  });
});

describe('limits', () => {
  const rows = (count) => [...Array(count).keys()].map((n) => `a${n}\tb${n}`).join('\n');

  test('a list past one is refused with its cause', () => {
    for (const [text, code] of [
      [' \n,,\n', 'empty'],
      [rows(LIMITS.rows + 1), 'too-many-rows'],
      ['a,'.repeat(LIMITS.rows + 1), 'too-many-rows'],
      [`${'a\t'.repeat(LIMITS.columns + 1)}\nb\tc`, 'too-many-columns'],
      ['a'.repeat(LIMITS.characters + 1), 'text-too-long'],
      ['"\n'.repeat(400_000), 'too-many-rows'],
      ['[{"word": "luna"}]', 'bad-json'],
    ]) {
      assert.throws(() => readText(text), { code });
    }
  });

  test('a line with a separator of its own cannot widen the table past one', () => {
    const { table } = readText(`a\tb\nc\td\n${'e: '.repeat(1000)}`);
    assert.equal(table.roles.length, LIMITS.columns);
  });

  test('rows past what a game takes are marked and left out', () => {
    const [tiles, doubts] = outcome(readText(rows(LIMITS.entries + 5)));
    assert.deepEqual([tiles.length, doubts], [LIMITS.entries, ['1000:too-many']]);
  });
});

describe('for any input', () => {
  const options = { seed: 13, numRuns: 300 };
  const textOf = (marks, maxLength) => fc.string({ unit: fc.constantFrom(...marks), maxLength });

  test('a spreadsheet’s export gives its cells back', () => {
    const word = textOf([...'xq猫é,;="|'], 6).map((text) => `x${text}q`);
    const pairs = fc
      .uniqueArray(word, { minLength: 4, maxLength: 12 })
      .map((words) =>
        words.slice(words.length / 2 + 0.5).map((partner, at) => [words[at], partner]),
      );
    const property = fc.property(pairs, fc.constantFrom(',', ';', '\t'), (list, delimiter) => {
      const { table } = readText(Papa.unparse(list, { delimiter, quotes: true }));
      assert.deepEqual(toTiles(table), list);
    });
    fc.assert(property, options);
  });

  test('there is a table with a cell for each role, or a message', () => {
    const marks = [...'ab1猫 \t\n\n,;="|-#[]<>:.', 'Word', '#html:true\n', '---'];
    const property = fc.property(textOf(marks, 40), (text) => {
      try {
        const reading = readText(text);
        const { rows, roles } = reading.table;
        assert.ok(rows.every(({ cells }) => cells.length === roles.length));
        outcome(reading);
        for (const { table } of reading.doubts.flatMap(({ alternatives }) => alternatives)) {
          assert.ok(table.rows.every(({ cells }) => cells.length === table.roles.length));
        }
      } catch (error) {
        assert.ok(error instanceof ListError, error);
      }
    });
    fc.assert(property, { ...options, numRuns: 2000 });
  });
});
