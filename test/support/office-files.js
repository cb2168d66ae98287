// Small Word and LibreOffice files, with the habits of the real ones.
import { strToU8, zipSync } from 'fflate';

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
const asXml = (text, wrap) => (text.startsWith('<') ? text : wrap(text));

/** Word cuts a text into runs wherever it was edited. */
const paragraph = (text) =>
  asXml(text, () => {
    const runs = [text.slice(0, 2), text.slice(2)].map(
      (run) => `<w:r><w:t xml:space="preserve">${run}</w:t></w:r>`,
    );
    return `<w:p>${runs.join('')}</w:p>`;
  });

/** Each part is a paragraph, or a table as rows of cells. What starts with `<` is XML. */
export function docx(...parts) {
  const row = (cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;
  const body = parts.map((part) =>
    Array.isArray(part) ? `<w:tbl>${part.map(row).join('')}</w:tbl>` : paragraph(part),
  );
  return zip({
    'word/document.xml': `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join('')}</w:body></w:document>`,
  });
}

export function odsRow(cells, times = 1) {
  const all = cells.map((cell) =>
    asXml(cell, () => `<table:table-cell><text:p>${cell}</text:p></table:table-cell>`),
  );
  return `<table:table-row table:number-rows-repeated="${times}">${all.join('')}<table:table-cell table:style-name="a" table:number-columns-repeated="16000"/></table:table-row>`;
}

/** By name, each sheet's rows as XML. */
export function ods(sheets) {
  const tables = Object.entries(sheets).map(
    ([name, rows]) =>
      `<table:table table:name="${name}">${rows.join('')}${odsRow([], 1_048_000)}</table:table>`,
  );
  return zip({
    'content.xml': `<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet>${tables.join('')}</office:spreadsheet></office:body></office:document-content>`,
  });
}
