import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { findDoubts, LIMITS, readFile, toTiles } from '../../kit/lists/index.js';
import { docx, ods, odsRow } from '../support/office-files.js';

const LUNA = ['luna', 'moon'];
const PAN = ['el pan', 'bread'];
const read = (bytes) => readFile(new Blob([bytes]));

async function gives(bytes, tiles) {
  const { table, doubts } = await read(bytes);
  assert.deepEqual([toTiles(table), doubts, findDoubts(table)], [tiles, [], []]);
}

describe('a Word file', () => {
  test('gives its tables of one width as one list, under their titles', () =>
    gives(docx('Sky', [['Spanish', 'English'], LUNA], '', 'Food', [['Spanish', 'English'], PAN]), [
      LUNA,
      PAN,
    ]));

  test('loses no line below its table, and keeps the lines of a cell apart', async () => {
    const two = '<w:p><w:r><w:t>cat</w:t></w:r></w:p><w:p><w:r><w:t>tomcat</w:t></w:r></w:p>';
    const { table } = await read(
      docx('Name: Ana', [LUNA, ['gato', two], ['sal', 'salt']], 'More words', 'el pan = bread'),
    );
    assert.deepEqual(toTiles(table), [LUNA, ['gato', 'cat / tomcat'], ['sal', 'salt'], PAN]);
    assert.deepEqual(
      findDoubts(table).map(({ row }) => row),
      [5],
    );
    assert.equal(table.rows[4].cells[0], 'More words');
  });

  test('with no table gives its lines', () =>
    gives(docx('Week 2', '1. luna – moon', '2. el pan – bread'), [LUNA, PAN]));

  test('keeps its columns in line beside a merged cell, and a raised digit raised', () => {
    const merge = (how) =>
      `<w:tcPr><w:vMerge w:val="${how}"/></w:tcPr><w:p><w:r><w:t>Maths</w:t></w:r></w:p>`;
    const squared =
      '<w:p><w:r><w:t>x</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>2</w:t></w:r></w:p>';
    return gives(
      docx([
        [merge('restart'), squared, 'square'],
        [merge('continue'), ...PAN],
      ]),
      [['x²', 'square'], PAN],
    );
  });

  test('with unlike tables takes the longest, and asks', async () => {
    const { table, doubts } = await read(docx([['Ana', 'Monday', '7']], [LUNA, PAN]));
    assert.deepEqual([toTiles(table), doubts[0].alternatives.length], [[LUNA, PAN], 2]);
  });
});

describe('a LibreOffice file', () => {
  test('gives its cells as they show, also in grouped rows, and without their comments', () => {
    const cell = (inside, more = '') => `<table:table-cell ${more}>${inside}</table:table-cell>`;
    const rows = [
      `<table:table-header-rows>${odsRow(['Spanish', 'English'])}</table:table-header-rows>`,
      odsRow([
        cell('<office:annotation><text:p>Hard</text:p></office:annotation><text:p>luna</text:p>'),
        'moon',
      ]),
      `<table:table-row-group>${odsRow(['el<text:s/><text:span>pan</text:span>', 'bread'])}</table:table-row-group>`,
      odsRow([
        cell('<text:p><text:span>la</text:span> <text:span>mitad</text:span></text:p>'),
        cell('<text:p>50 %</text:p>', 'office:value="0.5"'),
      ]),
    ];
    return gives(ods({ Words: rows }), [LUNA, PAN, ['la mitad', '50 %']]);
  });

  test('with two sheets asks, with samples of each', async () => {
    const [{ alternatives }] = (await read(ods({ A: [odsRow(LUNA)], B: [odsRow(PAN)] }))).doubts;
    assert.deepEqual(
      alternatives.map(({ samples }) => samples),
      [[LUNA], [PAN]],
    );
  });
});

test('both are held to the limits', async () => {
  const wide =
    '<table:table-cell table:number-columns-repeated="999999999"><text:p>a</text:p></table:table-cell>';
  for (const [bytes, code] of [
    [ods({ A: [odsRow(LUNA, 999_999_999)] }), 'too-many-rows'],
    [ods({ A: [odsRow([wide], 5)] }), 'too-many-columns'],
    [ods({ A: [' '.repeat(LIMITS.unpackedBytes)] }), 'sheet-too-large'],
    [ods({ A: [] }), 'empty'],
    [docx([new Array(LIMITS.columns + 1).fill('a')]), 'too-many-columns'],
    [docx(new Array(LIMITS.rows + 1).fill(LUNA)), 'too-many-rows'],
    [docx(' '.repeat(LIMITS.unpackedBytes)), 'sheet-too-large'],
    [docx(''), 'empty'],
  ]) {
    await assert.rejects(read(bytes), { code });
  }
});
