// What Markdown says of a list: its titles, its tables, and the prose round them.
import { headingMeaning } from './heading-words.js';
import { filledCells, type Line } from './line.js';

export const MARKDOWN_TITLE = /^#{1,6} (?=[^\s=|,;-])/;
export const RULE = /^[\s|:+]*(?:[-=_*]{3}|--?[ :]*\|[ :]*-)[-=_*\s|:+]*$/;

/** Each may raise a question. More kinds of table than this are read as one. */
const MOST_LISTS = 12;

/** Where a document is mostly tables, the list is in them. */
function markProse(lines: Line[]): Line[] {
  if (!lines.some(({ kind }) => kind === 'heading')) return lines;
  const content = lines.filter((line) => !line.kind && filledCells(line).length > 0);
  const prose = new Set(content.filter(({ cells }) => cells.length === 1));
  if (prose.size > content.length / 3) return lines;
  return lines.map((line) => (prose.has(line) ? { ...line, isProse: true } : line));
}

/** Markdown says which lines are titles, and underlines the heading of a table. */
export function readMarkdown(lines: Line[]): Line[] {
  const isRule = (line?: Line): boolean => !!line && RULE.test(line.cells.join('|'));
  return markProse(
    lines.map((line, at): Line => {
      if (isRule(line)) return { cells: [''] };
      const [, title] = line.text?.split(MARKDOWN_TITLE) ?? [];
      if (title) return { cells: [title.replace(/[\t,;]+$/, '')], kind: 'title' };
      const isHeading = isRule(lines[at + 1]) && lines[at + 1].cells.length > 1;
      return isHeading ? { ...line, kind: 'heading' } : line;
    }),
  );
}

/** Tables whose headings mean the same are one list. Under another heading, the columns may be others. */
export function byHeading(lines: Line[]): Line[][] {
  const lists = new Map<string, Line[]>();
  const start = lines.findIndex(({ kind }) => kind === 'heading');
  if (start < 0) return [lines];
  let list: Line[] = [];
  let waiting: Line[] = [];
  for (const [at, line] of lines.entries()) {
    if (line.kind === 'heading') {
      const heading = line.cells.map(headingMeaning).join();
      list = lists.get(heading) ?? [];
      lists.set(heading, list);
    }
    waiting.push(line);
    // A title waits for the table below it.
    if (at < start || line.kind === 'title' || filledCells(line).length === 0) continue;
    list.push(...waiting);
    waiting = [];
  }
  list.push(...waiting);
  const filled = [...lists.values()].filter((each) => each.some((line) => filledCells(line)[0]));
  return filled.length > 0 && filled.length <= MOST_LISTS ? filled : [lines];
}
