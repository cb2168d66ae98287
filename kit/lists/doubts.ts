import { LIMITS } from './limits.js';
import { doubt, type Doubt } from './messages.js';
import { IMAGE_EXTENSION, isFilled, sidesOf, type SideContent } from './sides.js';
import type { Table } from './table.js';

/** What a wrong encoding leaves: the replacement mark, question marks, or UTF-8 read as Western. */
const LOST_LETTERS = /\ufffd|^\?[? ]*$|\p{L}\?+\p{Ll}|[ÃÐÑ][\u0080-\u00bf]|â€/u;
const FORMULA_ERROR = /^#(?:N\/A|[A-Z¿¡/0]{3,}[?!])$/;
const FILE_NAME = new RegExp(String.raw`.(?:${IMAGE_EXTENSION}|\.(?:mp3|m4a|wav|ogg))$`, 'i');

const lookOf = ({ src, text }: SideContent): string => src ?? text;
const nameOf = ({ text, src, note }: SideContent): string =>
  text || (src?.startsWith('data:') ? '🖼' : src) || note;

/** Why a row cannot give tiles. */
function faultOf(sides: SideContent[]): Doubt | undefined {
  const [face, partner] = sides;
  if (!isFilled(face)) return doubt('no-face', nameOf(partner ?? face));
  if (partner && !isFilled(partner)) return doubt('no-partner', nameOf(face));
  const texts = sides.flatMap(({ src, text, note }) => (src ? [] : [text, note]));
  const isTooLong = texts.some((text) => [...text].length > LIMITS.faceLength);
  return isTooLong ? doubt('too-long', LIMITS.faceLength) : undefined;
}

/** What is odd about a row that can give tiles. */
function oddityOf(sides: SideContent[]): Doubt | undefined {
  for (const { text, src } of sides) {
    if (FORMULA_ERROR.test(text)) return doubt('formula-error', text);
    if (LOST_LETTERS.test(text)) return doubt('lost-letters', text);
    if (!src && FILE_NAME.test(text)) return doubt('file-name', text);
  }
  const [face, partner] = sides;
  return partner && lookOf(face) === lookOf(partner)
    ? doubt('same-sides', nameOf(face))
    : undefined;
}

/** The table's doubts, at most one a row, and the sides of the rows that give tiles. */
export function checkTable(table: Table): { doubts: Doubt[]; usable: SideContent[][] } {
  const entries = sidesOf(table);
  if (entries.size > 0 && !table.roles.includes('face')) {
    return { doubts: [doubt('no-face-column')], usable: [] };
  }
  const doubts: Doubt[] = [];
  const usable: SideContent[][] = [];
  const rowOfEntry = new Map<string, number>();

  for (const [row, { guess, isConfirmed }] of table.rows.entries()) {
    const sides = entries.get(row);
    let oddity = guess && doubt(guess.code, ...guess.values);
    if (sides) {
      if (usable.length === LIMITS.entries) {
        doubts.push({ ...doubt('too-many', LIMITS.entries), row, isLeftOut: true });
        break;
      }
      const entry = sides.map(lookOf).sort().join('\n');
      const first = rowOfEntry.get(entry);
      const fault = first === undefined ? faultOf(sides) : doubt('duplicate', first + 1);
      if (fault) {
        doubts.push({ ...fault, row, isLeftOut: true });
        continue;
      }
      oddity ??= oddityOf(sides);
      usable.push(sides);
      rowOfEntry.set(entry, row);
    }
    if (oddity && !isConfirmed) doubts.push({ ...oddity, row });
  }
  return { doubts, usable };
}
