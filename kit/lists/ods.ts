// Reads the sheets of a LibreOffice file. It stores each cell's text as the cell shows it.
import type { XmlElement, XmlNode, XmlText } from '@rgrove/parse-xml';
import { strFromU8, type Unzipped } from 'fflate';
import { LIMITS } from './limits.js';
import { ListError, notLoaded } from './messages.js';
import type { Cell, Sheet } from './sheets.js';

const GAPS: Record<string, string> = { 'text:s': ' ', 'text:tab': '\t', 'text:line-break': '\n' };
/** A comment, or a picture's description. */
const NOT_TEXT = /^(?:office:annotation|draw:)/;

const isElement = (node: XmlNode): node is XmlElement => node.type === 'element';

function textOf(node: XmlNode): string {
  if (node.type === 'text' || node.type === 'cdata') return (node as XmlText).text;
  if (!isElement(node) || NOT_TEXT.test(node.name)) return '';
  return (
    GAPS[node.name] ?? node.children.map(textOf).join('') + (node.name === 'text:p' ? '\n' : '')
  );
}

/** The outermost elements of a name, at any depth: rows may be in groups. */
function find({ children }: { children: XmlNode[] }, name: RegExp): XmlElement[] {
  return children
    .filter(isElement)
    .flatMap((element) => (name.test(element.name) ? [element] : find(element, name)));
}

/** Each with its place. One element stands for any number of equal ones, mostly a million empty ones. */
function* repeated<Item>(
  elements: XmlElement[],
  direction: 'rows' | 'columns',
  read: (element: XmlElement) => Item | undefined,
): Generator<[number, Item]> {
  let [place, filled] = [0, 0];
  for (const element of elements) {
    const count = Number(element.attributes[`table:number-${direction}-repeated`]) || 1;
    const item = read(element);
    // One past the limit is enough to have the sheet refused, should it be the one that is read.
    for (let at = 0; item && at < count && filled++ <= LIMITS[direction]; at++)
      yield [place + at, item];
    place += count;
  }
}

function textsIn(row: XmlElement): [number, string][] | undefined {
  const texts = [
    ...repeated(find(row, /table-cell$/), 'columns', (cell) => textOf(cell).trim() || undefined),
  ];
  return texts.length > 0 ? texts : undefined;
}

export async function sheetsIn(files: Unzipped): Promise<Sheet[]> {
  const { parseXml } = await import('./xml.js').catch(notLoaded);
  const [book] = find(parseXml(strFromU8(files['content.xml'])), /^office:spreadsheet$/);
  if (!book) throw new ListError('not-a-list');
  let count = 0;
  return find(book, /^table:table$/).map((table) => {
    const rows = [...repeated(find(table, /^table:table-row$/), 'rows', textsIn)];
    const cells = rows.flatMap(([row, texts]) =>
      texts.map(([column, text]): Cell => ({ row, column, text })),
    );
    count += cells.length;
    if (count > LIMITS.characters) throw new ListError('sheet-too-large');
    return { name: table.attributes['table:name'] ?? '', cells };
  });
}
