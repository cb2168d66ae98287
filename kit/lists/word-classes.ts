// Takes the word classes out of a dictionary's meanings: `n. 苹果`, `v. 跑；n. 跑步`.
import { OTHER_LETTER, SHORT_CLASS } from './letters.js';
import { shareOf, type Line } from './line.js';

const CLASSES = String.raw`(?:${SHORT_CLASS}[ &/,，]{0,3}){1,4}`;
/** Before Latin letters, `a.` may number an answer, and `n. Chr.` is all one abbreviation. */
const BEFORE_MEANING = String.raw`(?=[(（[［【<"“]|${OTHER_LETTER})|(?<!^a\. )(?<= )(?=\p{L})(?!\p{L}+\.(?: |$))`;
const LEADING = new RegExp(`^${CLASSES}(?:${BEFORE_MEANING})`, 'u');
/** After a mark that parts two meanings, or after a meaning in another script. */
const NEXT = new RegExp(
  String.raw`(?:^| ?[;；,，] ?|(?<=${OTHER_LETTER}|[)）]) ?)(${CLASSES})(?:${BEFORE_MEANING})`,
  'gu',
);
const BEFORE_OTHER_SCRIPT = new RegExp(`^${CLASSES}${OTHER_LETTER}`, 'u');
/** In fewer of a column's cells, it is more likely part of a text in Latin letters. */
const LEAST_SHARE = 0.2;

function split(cell: string): [meanings: string, classes: string] {
  const classes: string[] = [];
  const between = /[\p{sc=Han}\p{sc=Hiragana}]/u.test(cell) ? '；' : '; ';
  const meanings = cell.replace(NEXT, (_, found: string, at: number) => {
    classes.push(found.trim());
    return at === 0 ? '' : between;
  });
  return [meanings, classes.join(' ')];
}

/** The classes become a column of their own, which the owner can bring back as a note. */
export function withoutLeadingClasses(lines: Line[]): Line[] {
  const width = Math.max(0, ...lines.map(({ cells }) => cells.length));
  const hasClasses = [...new Array(width).keys()].map((column) => {
    const texts = lines.map(({ cells }) => cells[column]).filter(Boolean);
    return shareOf(texts, (text) => LEADING.test(text)) >= LEAST_SHARE;
  });
  return lines.map((line) => {
    if (line.kind || line.cells.length < 2) return line;
    const [cells, classes] = [[...line.cells], [...(line.classes ?? [])]];
    for (const [column, cell] of line.cells.entries()) {
      if (!(hasClasses[column] ? LEADING : BEFORE_OTHER_SCRIPT).test(cell)) continue;
      const [meanings, found] = split(cell);
      cells[column] = meanings;
      classes[column] = `${found} ${classes[column] ?? ''}`.trim();
    }
    return { ...line, cells, classes };
  });
}
