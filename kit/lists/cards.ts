// Flashcards that are written out with a label on each line, as in `Q: cat` above `A: gato`.
import { cleanLine } from './cells.js';
import { headingMeaning } from './heading-words.js';
import { filledCells, shareOf, type Line } from './line.js';
import { guess } from './messages.js';

/** A bullet may stand before a label, and the card's number after it. */
const LABELLED = /^(?:[•*-] )?(\p{L}[^:：=\t\d]{0,30}?)[\d ]{0,6}([:：=\t]| [-–] )\s*(\S.*)$/u;
const BOLD_LABEL = /^([•*-] )?\*\*([^*]{1,40})\*\*/;
const INITIALS: Record<string, string> = { Q: 'question', A: 'answer' };
/** A card has no more lines, but a list may have as many words twice. */
const MOST_LABELS = 8;

interface Field {
  label: string;
  sign: string;
  text: string;
}

interface Card {
  /** The line that stands above the labels, set apart from the card before. */
  head?: Line;
  first: Line;
  texts: Map<string, string>;
}

export interface Cards {
  /** A heading of the labels, and a line for each card. */
  lines: Line[];
  /** The labels are words such as “Front”, and not such as `der` and `die`. */
  isLikely: boolean;
}

const textOf = (line: Line): string => (line.text ?? line.cells.join(' ')).trim();
const isBlank = (line?: Line): boolean => !line || filledCells(line).length === 0;
const headingOf = (label: string): string => INITIALS[label] ?? label;

/** The lines with a label that comes more than once. */
function fieldsOf(lines: Line[]): Map<Line, Field> {
  const fields = lines.flatMap((line): [Line, Field][] => {
    const plain = line.kind ? '' : textOf(line).replace(BOLD_LABEL, '$1$2');
    const [, label, sign, text] = LABELLED.exec(plain) ?? [];
    return label ? [[line, { label, sign, text }]] : [];
  });
  const counts = new Map<string, number>();
  for (const [, { label }] of fields) counts.set(label, (counts.get(label) ?? 0) + 1);
  const repeated = fields.filter(([, { label }]) => counts.get(label)! > 1);
  return new Map(repeated.length > 0.7 * fields.length ? repeated : []);
}

/** A card ends where one of its labels comes again. */
function cardsOf(lines: Line[], fields: Map<Line, Field>): Card[] {
  const cards: Card[] = [];
  let head: Line | undefined;
  lines.forEach((line, at) => {
    const field = fields.get(line);
    if (!field) {
      if (!isBlank(line)) head = line.kind === 'title' || isBlank(lines[at - 1]) ? line : undefined;
      return;
    }
    if (cards.at(-1)?.texts.has(field.label) ?? true)
      cards.push({ head, first: line, texts: new Map() });
    cards.at(-1)!.texts.set(field.label, field.text);
    head = undefined;
  });
  return cards;
}

/** The lines as cards, if the same few labels keep coming round. */
export function readCards(lines: Line[]): Cards | undefined {
  const fields = fieldsOf(lines);
  const labels = [...new Set([...fields.values()].map(({ label }) => label))];
  if (labels.length === 0 || labels.length > MOST_LABELS) return undefined;
  const cards = cardsOf(lines, fields);
  const heads = new Set(cards.flatMap(({ head }) => (head ? textOf(head) : [])));
  const hasHeads = heads.size > 0.8 * cards.length;
  const isWhole = ({ first, texts }: Card): boolean =>
    fields.get(first)!.label === labels[0] && (hasHeads || texts.size > 1);
  const isLikely = labels.some((label) => headingMeaning(headingOf(label)));
  const hasColons = [...fields.values()].every(({ sign }) => /[:：]/.test(sign));
  if (shareOf(cards, isWhole) < 0.8 || !(isLikely || hasColons)) return undefined;

  const rows = new Map(
    cards.map(({ head, first, texts }) => {
      const word = hasHeads ? [head?.kind ? head.cells[0] : head ? textOf(head) : ''] : [];
      return [first, cleanLine({ cells: [...word, ...labels.map((at) => texts.get(at) ?? '')] })];
    }),
  );
  const used = new Set([...fields.keys(), ...cards.map(({ head }) => hasHeads && head)]);
  const leftOut = (line: Line): Line[] =>
    used.has(line) || isBlank(line)
      ? []
      : [
          {
            cells: [textOf(line)],
            kind: 'title',
            guess: line.kind ? undefined : guess('maybe-title'),
          },
        ];
  const heading = [...(hasHeads ? ['word'] : []), ...labels.map(headingOf)];
  return {
    lines: [
      { cells: heading, kind: 'heading' },
      ...lines.flatMap((line) => rows.get(line) ?? leftOut(line)),
    ],
    isLikely,
  };
}
