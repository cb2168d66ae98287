import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import writeXlsxFile from 'write-excel-file/node';
import { findDoubts, LIMITS, readFile, toTiles } from '../../kit/lists/index.js';

const MEANINGS = ['cat', 'dog', 'water', 'school', 'thanks', 'apple'];
const WORDS = [
  ['windows-1252', 'gato perro agua niño adiós corazón'],
  ['windows-1252', 'niño año luna pan mañana árbol'],
  ['windows-1252', 'chat cœur eau école garçon l’été'],
  ['windows-1252', 'Kätzchen Hund Straße Schüler schön Äpfel'],
  ['windows-1252', 'gato cão água lição você maçã'],
  ['windows-1250', 'kot pies woda szkoła dziękuję jabłko'],
  ['windows-1250', 'kočka pes řeka škola děkuji jablko'],
  ['windows-1254', 'kedi köpek ışık öğrenci teşekkürler elma'],
  ['windows-1251', 'кошка собака вода школа спасибо яблоко'],
  ['windows-1253', 'γάτα σκύλος νερό σχολείο ευχαριστώ μήλο'],
  ['windows-1255', 'חתול כלב מים ספר תודה תפוח'],
  ['windows-1256', 'قطة كلب ماء مدرسة شكرا تفاحة'],
  ['windows-874', 'แมว หมา น้ำ โรงเรียน ขอบคุณ แอปเปิล'],
  ['gbk', '猫 狗 水 学校 谢谢 苹果'],
  ['big5', '貓 狗 水 學校 謝謝 蘋果'],
  ['shift_jis', '猫 犬 水 学校 ありがとう りんご'],
  ['cp949', '고양이 개 물 학교 감사합니다 사과'],
  ['macintosh', 'chat cœur eau école garçon été'],
  ['cp850', 'Kätzchen Hund Straße Schüler schön Äpfel'],
  ['windows-1257', 'katė šuo vanduo mokykla ačiū obuolys'],
  ['cp866', 'кошка собака вода школа спасибо яблоко'],
];

const pairsOf = (words) => words.split(' ').map((word, at) => [word, MEANINGS[at]]);
const csv = (pairs) => pairs.map((pair) => `${pair.join(',')}\r\n`).join('');
const read = (bytes, options) => readFile(new Blob([bytes]), options);
const codes = (doubts) => doubts.map(({ code }) => code);

describe('a text file', () => {
  for (const [encoding, words] of WORDS) {
    test(`in ${encoding} is read, and the guess is told: ${words}`, async () => {
      const { table, doubts } = await read(iconv.encode(csv(pairsOf(words)), encoding));
      assert.deepEqual([toTiles(table), codes(doubts)], [pairsOf(words), ['encoding']]);
    });
  }

  test('in Unicode is read without a doubt, with or without a byte-order mark', async () => {
    const pairs = pairsOf('猫 niño кошка 🌈');
    for (const encoding of ['utf-8', 'utf-16le', 'utf-16be']) {
      for (const addBOM of [true, false]) {
        const { table, doubts } = await read(iconv.encode(csv(pairs), encoding, { addBOM }));
        assert.deepEqual([toTiles(table), doubts], [pairs, []], encoding);
      }
    }
  });

  test('is read in the encoding that the owner chooses', async () => {
    const bytes = iconv.encode('pęk,bunch\nkot,cat', 'windows-1250');
    const { table, doubts } = await read(bytes, { encoding: 'windows-1250' });
    assert.deepEqual([toTiles(table)[0], doubts], [['pęk', 'bunch'], []]);
  });
});

const workbook = (sheets) =>
  writeXlsxFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' })),
  ).toBuffer();

describe('an Excel file', () => {
  test('with a title, a heading, empty rows and numbers needs no correction', async () => {
    const data = [
      ['Class 4b'],
      [],
      [null, 'Spanish', 'English'],
      [null, 'luna', 'moon'],
      [],
      [null, 'dos', 2],
    ];
    const { table, doubts } = await read(await workbook({ Words: data }));
    assert.deepEqual(toTiles(table), [
      ['luna', 'moon'],
      ['dos', '2'],
    ]);
    assert.deepEqual([...doubts, ...findDoubts(table)], []);
  });

  test('says which of several sheets it read, and reads another on request', async () => {
    const file = await workbook({
      Cover: [['Hello']],
      One: [['luna', 'moon']],
      Two: [['pan = bread']],
    });
    const first = await read(file);
    assert.deepEqual([first.sheet, first.sheets], ['One', ['Cover', 'One', 'Two']]);
    assert.deepEqual(codes(first.doubts), ['sheets']);
    const second = await read(file, { sheet: 'Two' });
    assert.deepEqual([toTiles(second.table), second.doubts], [[['pan', 'bread']], []]);
  });

  test('gives numbers and times as their cells show them', async () => {
    const cells = [
      ['3:15', 3.25 / 24, 'h:mm'],
      ['50%', 0.5, '0%'],
      ['3/4', 0.75, '# ?/?'],
      ['£2.50', 2.5, '"£"#,##0.00'],
      ['007', 7, '000'],
      ['R&D <5', 5, '"R&D <"0'],
    ];
    const data = cells.map(([, value, format], at) => [MEANINGS[at], { value, format }]);
    const { table } = await read(await workbook({ Words: data }));
    const shown = cells.map(([text], at) => [MEANINGS[at], text]);
    assert.deepEqual([toTiles(table), findDoubts(table)], [shown, []]);
  });

  test('marks the cells that Excel may show differently', async () => {
    const data = [
      ['May Day', new Date(Date.UTC(2024, 4, 1))],
      ['half', 0.5],
    ];
    const { table } = await read(await workbook({ Words: data }));
    assert.deepEqual(toTiles(table), [
      ['May Day', '2024-05-01'],
      ['half', '0.5'],
    ]);
    assert.deepEqual(codes(findDoubts(table)), ['cell-format', 'cell-format']);
  });
});

test('a file that cannot be read is refused with its cause', async () => {
  const good = await workbook({ Words: [['luna', 'moon']] });
  const sheet = 'xl/worksheets/sheet1.xml';
  const changed = (change) => {
    const files = unzipSync(good);
    return zipSync({ ...files, [sheet]: strToU8(change(strFromU8(files[sheet]))) });
  };
  for (const [bytes, code] of [
    [new Uint8Array(0), 'empty'],
    [new Uint8Array(LIMITS.fileBytes + 1), 'file-too-large'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old-excel'],
    [Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex'), 'not-a-list'],
    [strToU8('{\\rtf1\\ansi luna}'), 'not-a-list'],
    [zipSync({ 'word/document.xml': strToU8('<a/>') }), 'damaged-file'],
    [zipSync({ 'ppt/presentation.xml': strToU8('<a/>') }), 'not-a-list'],
    [zipSync({ 'content.xml': strToU8('<office:text/>') }), 'not-a-list'],
    [zipSync({ 'collection.anki2': strToU8('') }), 'anki-package'],
    [good.subarray(0, 500), 'damaged-file'],
    [changed((xml) => xml + ' '.repeat(LIMITS.unpackedBytes)), 'sheet-too-large'],
    [changed((xml) => xml.replace('r="B1"', 'r="XFD1048576"')), 'too-many-columns'],
  ]) {
    await assert.rejects(read(bytes), { code });
  }
});
