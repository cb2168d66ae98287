import { toEntries } from './face.js';
import type { PastedEntry } from './pasted-list.js';

/** What people put between a word and its meaning, and a list takes for text. */
const OTHER_JOINERS = [/[,，]/, /[;；]/, /\s[-–—]\s/, /:\s|：/, /\||→|->/];
const MARKUP = /<\/\w+>|<(?:br|img)\b|&#?\w+;|&nbsp|\[sound:/;
const HEADING =
  /^(?:words?|terms?|vocabulary|translations?|definitions?|meanings?|front|back|questions?|answers?|english|spanish|español|french|français|german|deutsch|italian|chinese|japanese|korean|vietnamese|[中英][文语語]|日本語|[单單]词|[释釋][义義]|翻[译譯])$/i;
const NUMBER = /^[(（]?(\d+)[.)．）、](?!\d)/;

/** The first place where a pasted list is probably not read as it was meant, with its mend. */
export function findMisreading(entries: PastedEntry[]): string | undefined {
  const rows = entries.map(({ faces, line }, index) => {
    const texts = faces.map((face) => face.trim());
    const isWords = /\p{L}/u.test(texts[0]) && !toEntries([texts[0]])[0].faces[0].src;
    return {
      texts,
      lone: texts.length === 1 && isWords ? texts[0] : '',
      number: Number(NUMBER.exec(texts[0])?.[1]),
      place: `${line ? `line ${line}` : `entry ${index + 1}`} (${texts.join(' = ').slice(0, 40)})`,
    };
  });
  const isMost = ({ length }: unknown[]): boolean => length > rows.length / 2;
  const pairs = rows.filter(({ texts }) => texts.length === 2);

  const [unsplit] =
    OTHER_JOINERS.map((mark) => rows.filter(({ lone }) => mark.test(lone))).find(isMost) ?? [];
  if (unsplit) return `${unsplit.place} is one tile. For a pair, put = or a tab between its faces`;

  const alone = pairs.length >= rows.length / 2 && rows.find(({ lone }) => lone);
  if (alone) return `${alone.place} matches itself. Add = and its partner, or remove it`;

  const marked = rows.find(({ texts }) => texts.some((text) => MARKUP.test(text)));
  if (marked) return `${marked.place} shows its markup as text. Remove it, or export plain text`;

  // In a list of languages, the second row has such words too.
  const [first, second] = pairs;
  const isHeading = (text: string): boolean => HEADING.test(text);
  if (first?.texts.every(isHeading) && !second?.texts.some(isHeading)) {
    return `${first.place} is played as a pair. If it is a heading, remove it`;
  }

  const counting = rows.filter(({ number }, index) => number === rows[index - 1]?.number + 1);
  const gap =
    counting.length >= rows.length / 3 && rows.find((row, i) => i && !counting.includes(row));
  return gap
    ? `${gap.place} breaks the numbering, so the numbers show on the tiles. Number every line in turn, or none`
    : undefined;
}
