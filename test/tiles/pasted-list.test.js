import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copyJson } from '../../src/engine/json.ts';
import { readSetting } from '../../src/settings/read.ts';
import { toEntries } from '../../src/tiles/face.ts';
import { accepts, all, leavesOut, refuses, wordPairs } from '../support/settings.js';

const PAIRS = [
  ['cat', '猫'],
  ['ice cream', '冰淇淋'],
];

// Separators, and what spreadsheets, Word and Chinese keyboards do to a list.
accepts('tiles', [
  ...all(['a,b,c', 'a, b; c', 'a，b；c', 'a、b、c', 'a\nb\nc', ',a,, b, ,c,'], ['a', 'b', 'c']),
  ...all(
    [
      'cat=猫, ice cream=冰淇淋',
      'cat = 猫; ice  cream = 冰淇淋;',
      'cat＝猫，ice cream＝冰淇淋',
      'cat\u3000＝\u3000猫、ice\u00a0cream＝冰淇淋',
      '“cat=猫, ice cream=冰淇淋”',
      '\n  cat=猫, ice cream=冰淇淋\n',
      'cat=猫\n\n  \nice cream=冰淇淋',
      'cat=猫,\nice cream=冰淇淋',
      'cat=猫；\nice cream=冰淇淋；',
      '\ufeffcat\t猫\r\nice cream\t冰淇淋\r\n',
      'cat\t猫\rice cream\t冰淇淋',
      '\tcat\t猫\t\t\n\t\t\t\n\tice cream\t冰淇淋\t\t',
      'cat\t\t猫\nice cream\t冰淇淋',
      'cat\t=\t猫\nice cream\t=\t冰淇淋',
      'cat\t猫\n"ice\ncream"\t冰淇淋',
      '"cat"\t"猫"\n"ice cream"\t"冰淇淋"',
      '```text\r\ncat=猫\r\nice cream=冰淇淋\r\n```',
      '```json\n[["cat","猫"],["ice cream","冰淇淋"]]\n```',
      'cat=猫\vice cream=冰淇淋',
      '•\tcat=猫\n•\tice cream=冰淇淋',
      '\uf0b7\tcat\t猫\n\uf0b7\tice cream\t冰淇淋',
      '- cat=猫\n- ice cream=冰淇淋',
      '1.\tcat=猫\n2.\tice cream=冰淇淋',
      '1) cat=猫\n2) ice cream=冰淇淋',
      '1、cat＝猫\n2、ice cream＝冰淇淋',
      '（1）cat＝猫\n（2）ice cream＝冰淇淋',
      '11. cat=猫\n12. ice cream=冰淇淋',
      '1.\tcat=猫\n3.\tice cream=冰淇淋',
      '#separator:tab\n#html:false\n#tags column:3\ncat\t猫\t\nice cream\t冰淇淋\t',
      '[["cat","猫"],["ice cream","冰淇淋"]]',
      '［［“cat”，“猫”］，［“ice cream”，“冰淇淋”］］',
      PAIRS,
    ],
    PAIRS,
  ),
  ['Hello, you=你好\nBye; then', [['Hello, you', '你好'], 'Bye; then']],
  ['1+1=2\ttrue\nx', [['1+1=2', 'true'], 'x']],
  ['"say ""hi"""\t说\nx', [['say "hi"', '说'], 'x']],
  ['#separator:tab\nyes, please\t好的', [['yes, please', '好的']]],
  ['1. a\n2. b\n1. c\n2. d', ['a', 'b', 'c', 'd']],
  ['"a, b", "c=d"', ['a, b', 'c=d']],
]);

// Text stays text.
accepts('tiles', [
  ['Cat, cat, ＣＡＴ', ['Cat', 'cat', 'ＣＡＴ']],
  ['<b>x</b>, a&b', ['<b>x</b>', 'a&b']],
  ['👨‍👩‍👧, 🇻🇳, ❤️', ['👨‍👩‍👧', '🇻🇳', '❤️']],
  ['cafe\u0301', ['café']],
  ['"Hi"\nthere', ['"Hi"', 'there']],
  ['“a”, “b”', ['“a”', '“b”']],
  ['‘a’, ‘b’', ['‘a’', '‘b’']],
  ['1.5\n2.5', ['1.5', '2.5']],
  ['1．5\n2．5', ['1．5', '2．5']],
  ['-1\n-2', ['-1', '-2']],
  ['1. first\nsecond', ['1. first', 'second']],
  [
    '1. Mai\t1st of May\n3. Oktober\t3rd of October',
    [
      ['1. Mai', '1st of May'],
      ['3. Oktober', '3rd of October'],
    ],
  ],
  ['1. Mai\n1. Juni', ['1. Mai', '1. Juni']],
  ['3. Oktober\n1. Mai', ['3. Oktober', '1. Mai']],
  ['#tag: a label\n#1', ['#tag: a label', '#1']],
  ['[kæt]=cat', [['[kæt]', 'cat']]],
  ["['æpl]=apple, ['peɪpə]", [["['æpl]", 'apple'], "['peɪpə]"]],
  ['he/she,it', ['he/she', 'it']],
  ['+, =, -', ['+', '=', '-']],
]);

// An address keeps its commas and `=`.
const CDN = 'https://cdn.test/w_90,h_90/a.jpg';
const QUERY = 'https://shop.test/pic?id=7,8&w=90';
accepts('tiles', [
  ['cat=猫, fish=/img/fish.png', [PAIRS[0], ['fish', '/img/fish.png']]],
  ['a.png,b.JPG;c.webp', ['a.png', 'b.JPG', 'c.webp']],
  ['1.png\n2.png', ['1.png', '2.png']],
  [`${CDN},${CDN}`, [CDN, CDN]],
  [`${QUERY}, ${QUERY}; x`, [QUERY, QUERY, 'x']],
  [`${QUERY}，x`, [QUERY, 'x']],
  ...all([`${CDN}=mug`, `${CDN} = mug`, `${CDN}\tmug`], [[CDN, 'mug']]),
  ...all([`${QUERY} = mug`, `${QUERY}= mug`, `${QUERY}\tmug`], [[QUERY, 'mug']]),
  [`mug=${QUERY}\ncap`, [['mug', QUERY], 'cap']],
  ['a.png?v=2, b.png?v=3', ['a.png?v=2', 'b.png?v=3']],
  ['/img/a,b.png, img/w_9,h_9/c.png', ['/img/a,b.png', 'img/w_9,h_9/c.png']],
  ['./img/a,b.png, ./img/w=9/c.png', ['./img/a,b.png', './img/w=9/c.png']],
  // Without the ./ a word with a slash is the likelier meaning.
  ['he/she=img/c.png, km/h,b.png', [['he/she', 'img/c.png'], 'km/h', 'b.png']],
  ['data:image/png;base64,AAA=, x', ['data:image/png;base64,AAA=', 'x']],
  ['my mug.jpg, my cap.jpg', ['my mug.jpg', 'my cap.jpg']],
]);

// Lists as data.
accepts('tiles', [
  [
    '["a,b=c", {"text":"猫","lang":"zh"}, [{"src":"/p?1","alt":"Mug"}, "mug"]]',
    ['a,b=c', { text: '猫', lang: 'zh' }, [{ src: '/p?1', alt: 'Mug' }, 'mug']],
  ],
  ...all(['[1, 2]', [1, ' ', ['2']]], ['1', '2']),
  ['[1, "two"]', ['1', 'two']],
  ...all(['[]', [], ' , ; '], undefined),
  [wordPairs(1000), wordPairs(1000)],
]);

// Notes and clips.
accepts('tiles', [
  [
    '[[{"text":"猫","note":" ma\u0304o ","audio":" /mao.mp3 "}, {"src":"/cat","audio":"cat.ogg"}]]',
    [
      [
        { text: '猫', note: 'māo', audio: '/mao.mp3' },
        { src: '/cat', alt: '', audio: 'cat.ogg' },
      ],
    ],
  ],
  [[{ text: 'H', note: 1 }], [{ text: 'H', note: '1' }]],
  [[{ text: 'a', note: ' ', audio: null }], [{ text: 'a' }]],
]);

leavesOut('tiles', [
  [['a', { text: 'b', note: 'c'.repeat(201) }], ['a'], /200 characters a note, but entry 2/],
  ['cat=猫, dog=狗=犬', [['cat', '猫']], /entry 2 \(dog\) has 3/],
  ['cat=猫\ndog=', [['cat', '猫']], /entry 2 \(dog\) lacks one.* leaves out 1 of 2/],
  ['luna,moon,k1\npan,bread,k2=', ['luna,moon,k1'], /^two columns .*pan,bread,k2.* on line 2\./],
  [
    '#html:true\r\n"a\r\nb"\tc\r\n\r\nd\te\tf',
    [['a b', 'c']],
    /^two columns .* has 3, on line 5\./,
  ],
  [`a, ${'b'.repeat(201)}`, ['a'], /200 characters a face, but entry 2/],
]);

refuses('tiles', [
  ['cat\t猫\tmāo\ndog\t狗\tgǒu', /entry 1 \(cat\) has 3/],
  ...all([[null], [{ alt: 'Mug' }], [['a', {}]]], /entry 1/),
  ...all(['["a", "b"', "['a', 'b']", "[{src: 'a.png'}]"], /not JSON/),
  ...all([wordPairs(1001), 'a,'.repeat(1001)], /at most 1000 entries/),
  ...all([{ text: 'a' }, 5], /^a list/),
]);

const faceOf = (face) => copyJson(toEntries(readSetting('tiles', [face]).value)[0].faces[0]);

for (const [src, name] of [
  ['mug.jpg', 'mug.jpg'],
  ['img/MUG.JPEG', 'MUG.JPEG'],
  ['../%E6%9D%AF.webp?v=2#top', '杯.webp'],
  ['100%.svg', '100%.svg'],
  ['thumb.php?file=a.png', 'thumb.php'],
  ['https://shop.test/pictures/7', '7'],
  ['//shop.test/7', '7'],
  ['/media/7', '7'],
  ['data:image/png;base64,AAA=', '#1'],
]) {
  test(`${src} is a picture named ${name}`, () => assert.deepEqual(faceOf(src), { name, src }));
}

for (const text of ['png', '.png', 'a.pngs', 'Node.js', '/kæt/', '/s', '1/2', 'javascript:go()']) {
  test(`${text} is text`, () => assert.deepEqual(faceOf(text), { name: text }));
}

test('{text} is text and {src} is a picture, whatever they look like', () => {
  assert.deepEqual(faceOf({ text: 'a.png', lang: 'en' }), { name: 'a.png', lang: 'en' });
  assert.deepEqual(faceOf({ src: 'mug', alt: 'Mug' }), { name: 'Mug', src: 'mug' });
});

test('a pair whose sides look the same is one face', () => {
  assert.equal(toEntries([['taxi', 'taxi']])[0].faces.length, 1);
});
