// What stands between the cells of a line, and how to tell which one a list uses.
import { ARTICLES } from '../../src/tiles/wording.js';
import { isDictionaryLine, splitDictionaryLine } from './dictionary-lines.js';
import { OTHER_LETTER, REMARK } from './letters.js';
import { shareOf } from './line.js';
import { IMAGE_EXTENSION } from './sides.js';

/** In `7 - 3 = 4` and `8 : 2 = 4`, the sign belongs to the sum. */
const NO_SUM = '(?!\\s?\\(?\\d[^\\p{L}=]{0,30}=)';

const ARTICLE = `(?:${[...ARTICLES].join('|')}) `;

/** Where two fit as well, the earlier wins: a comma is more often part of a text than `=` is. */
const KINDS = {
  tab: { label: 'Tab', pattern: '\\t' },
  equals: { label: 'Equals sign (=)', pattern: '[=＝](?!>)' },
  arrow: { label: 'Arrow (→)', pattern: '<?(?:--?|=)>|[→⇒↔➔]' },
  bar: { label: 'Bar (|)', pattern: '[|｜]' },
  semicolon: { label: 'Semicolon (;)', pattern: '[;；؛]' },
  dash: {
    label: 'Dash (-)',
    pattern: `\\s(?:-+|−)\\s${NO_SUM}|(?<!^|[\\t=]\\s?)[–—－]+(?!\\d)${NO_SUM}`,
  },
  colon: { label: 'Colon (:)', pattern: `::?(?!\\d)${NO_SUM}|：` },
  dots: { label: 'A row of dots (……)', pattern: '(?:[.·] ?){4,}|[.…]*…[.…]+|_{3,}' },
  comma: { label: 'Comma (,)', pattern: '[,，、،]' },
  // Before another separator, they only line it up.
  spaces: {
    label: 'Several spaces',
    pattern: '(?<!\\s)[ \\u00a0]{2,}(?!\\s|[|=:–-](?!\\S))|\\u3000',
  },
  // These are part of too many texts to be chosen by counting alone.
  script: { label: 'Where the writing changes (猫 cat)', pattern: '\\t' },
  brackets: { label: 'Brackets: luna (moon)', pattern: '[(（](?=[^()（）]*[)）]\\s*$)|[)）]$' },
  'after-brackets': { label: 'After brackets: luna (f) moon', pattern: '(?<=[)）]) ' },
  slash: { label: 'Slash (/)', pattern: '/' },
  hyphen: { label: 'Hyphen, without spaces', pattern: '-' },
  sign: { label: 'Another sign (@ # ~ * _)', pattern: '[@#~*_]+|\\.{3}|…' },
  'first-word': {
    label: 'After the first word',
    pattern: ` (?<=^\\s*(?:${ARTICLE})?(?!${ARTICLE})\\S{1,50} )`,
  },
  space: { label: 'One space', pattern: ' ' },
  'next-line': { label: 'The partner is on the next line', pattern: '$^' },
  dictionary: { label: 'As in a dictionary: cat /kæt/ n. 猫', pattern: '$^' },
  none: { label: 'None: one tile a line', pattern: '$^' },
};

export type Separator = keyof typeof KINDS;

export interface Detection {
  separator: Separator;
  /** Those that are about as likely. */
  rivals: Separator[];
}

export const SEPARATORS = Object.entries(KINDS).map(([value, { label }]) => ({
  value: value as Separator,
  label,
}));

/** In fewer, one odd line would look like a pattern. */
const MANY_LINES = 10;

const ALL = SEPARATORS.map(({ value }) => value);
const USUAL = ALL.slice(0, ALL.indexOf('script'));
const UNUSUAL = ALL.slice(ALL.indexOf('script'), ALL.indexOf('first-word'));

const CHANGE_OF_SCRIPT = new RegExp(
  String.raw`(${OTHER_LETTER}\p{M}*) (?=\p{sc=Latin})|(\p{sc=Latin}) (?=${OTHER_LETTER})`,
  'gu',
);

/** An address, or an entity, may hold any separator. */
const UNSPLIT = [
  String.raw`(?:https?://|data:image/|\.{0,2}/[\w.%-]{1,100}[/?](?=\w))\S*?(?:${IMAGE_EXTENSION}(?=[,;=|])|(?=[,;]?(?:\s|$)))`,
  String.raw`&(?:nbsp|amp|quot|lt|gt|#\d+);`,
  String.raw`"[^"]{0,1000}"`,
].join('|');

const SPLITTERS = new Map(
  ALL.map((name) => [name, new RegExp(`${UNSPLIT}|(${KINDS[name].pattern})|${REMARK}`, 'giu')]),
);

export function splitLine(text: string, separator: Separator): string[] {
  if (separator === 'dictionary') return splitDictionaryLine(text) ?? [text];
  const line = separator === 'script' ? text.replace(CHANGE_OF_SCRIPT, '$1$2\t') : text;
  const cells = [];
  let start = 0;
  for (const { 1: mark, index } of line.matchAll(SPLITTERS.get(separator)!)) {
    if (!mark) continue;
    cells.push(line.slice(start, index));
    start = index + mark.length;
  }
  return [...cells, line.slice(start)];
}

const countCells = (line: string, separator: Separator): number =>
  splitLine(line, separator).filter((cell) => cell.trim()).length;

/** The first usual separator that has text on both sides in this line. */
export function separatorIn(line: string): Separator | undefined {
  return USUAL.find((separator) => countCells(line, separator) > 1);
}

/** A spreadsheet writes the separator in every line, even beside an empty column. */
function detectEmptyColumn(lines: string[]): Detection | undefined {
  const separator = (['semicolon', 'comma'] as const).find(
    (name) => shareOf(lines, (line) => splitLine(line, name).length > 1) > 0.6,
  );
  // Or these are single words, each with a comma after it.
  return separator && { separator, rivals: lines.length >= MANY_LINES ? ['none'] : [] };
}

/** With a space on each side, a slash or another sign is no part of a word. */
const isSetApart = (lines: string[], separator: Separator): boolean =>
  shareOf(lines, (line) => / $/.test(splitLine(line.trim(), separator)[0])) > 0.7;

/** `ice cream` is more likely one cell, but `perro dog` looks the same. */
function detectSpaces(lines: string[]): Detection {
  const fitting = (['first-word', 'space'] as const).filter((name) => {
    const counts = lines.map((line) => countCells(line, name));
    const usual = Math.max(2, counts.sort((a, b) => a - b)[counts.length >> 1]);
    return shareOf(counts, (count) => count === usual) > 0.7;
  });
  return { separator: 'none', rivals: fitting };
}

function detectUnusual(lines: string[]): Detection {
  if (lines.length < 2) return { separator: 'none', rivals: [] };
  // Among lines like `猫 cat`, a few may have a separator of their own.
  const fits = (line: string, name: Separator): boolean =>
    countCells(line, name) === 2 || (name === 'script' && !!separatorIn(line));
  const separator = UNUSUAL.find((name) => shareOf(lines, (line) => fits(line, name)) > 0.7);
  if (!separator) return detectSpaces(lines);
  const isSure =
    separator === 'script' ||
    (['slash', 'sign'].includes(separator) && isSetApart(lines, separator));
  return { separator, rivals: isSure ? [] : ['none'] };
}

/** How seldom each is part of a text. */
const DELIBERATE: Partial<Record<Separator, number>> = {
  equals: 0.4,
  arrow: 0.4,
  bar: 0.4,
  semicolon: 0.25,
  dash: 0.25,
  colon: 0.25,
  spaces: -0.2,
  sign: -0.4,
};
/** How each stands in a text, where that tells it from a separator: `a, b`, `a; b` and `1+1=2`. */
const IN_TEXT: Partial<Record<Separator, RegExp>> = {
  comma: /, |[，、]/,
  semicolon: /\S; |；/,
  equals: /\d=\d/,
};
/** A separator that weighs this much less than the best is not worth a question. */
const MARGIN = 0.18;

/** How far the evidence is for a separator: it splits every line, and each into as many cells. */
function weigh(lines: string[], separator: Separator): number {
  const split = lines.map((line) => splitLine(line, separator));
  const pairs = split.filter((cells) => cells.filter((cell) => cell.trim()).length > 1);
  const widths = pairs.map(({ length }) => length).sort((a, b) => a - b);
  const width = widths[widths.length >> 1];
  const inText = shareOf(lines, (line) => IN_TEXT[separator]?.test(line));
  // What opens every line alike is a label, as in `Say: …`.
  const isLabel =
    width === 2 && pairs.length > 3 && shareOf(pairs, ([word]) => word === pairs[0][0]) > 0.9;
  const evidence =
    1 +
    // Texts seldom agree by chance on so many cells.
    (width > 4 ? 0.6 : 0.3) * shareOf(widths, (each) => each === width) +
    (DELIBERATE[separator] ?? 0.15) -
    0.15 * inText -
    0.7 * Number(isLabel);
  return (evidence * pairs.length) / lines.length;
}

export function detectSeparator(lines: string[]): Detection {
  const shareSplit = (name: Separator): number =>
    shareOf(lines, (line) => countCells(line, name) > 1);
  const [tab, ...shares] = USUAL.map(shareSplit);
  // Nobody types a tab by accident.
  if (tab > 0 && tab >= Math.max(...shares) / 2) return { separator: 'tab', rivals: [] };
  // A meaning often has commas or semicolons, so these would be split at the wrong place.
  const dictionary = shareOf(lines, isDictionaryLine);
  if (dictionary > 0.6) return { separator: 'dictionary', rivals: [] };
  const ranked = [...USUAL.slice(1), 'sign' as const]
    .map((name) => ({ name, weight: weigh(lines, name) }))
    .sort((a, b) => b.weight - a.weight);
  const [{ name: separator, weight: best }] = ranked;
  const isSplit = shareOf(lines, separatorIn) >= 0.5 || (best > 0 && separator === 'equals');
  const unsplit = isSplit ? undefined : (detectEmptyColumn(lines) ?? detectUnusual(lines));
  const other = unsplit?.separator ?? separator;
  // Examples and remarks may stand between a dictionary's lines.
  if (dictionary > 0.3 && dictionary > 0.6 * shareSplit(other))
    return { separator: 'dictionary', rivals: [other] };
  if (unsplit) return unsplit;
  const rivals = ranked.slice(1).filter(({ weight }) => weight > 0 && weight > best - MARGIN);
  // Sentences have commas too, though not in every line, nor as many in each.
  const isUneven = shareSplit(separator) <= 0.5 || (lines.length >= MANY_LINES && best < 1);
  const mayBeText =
    (separator === 'sign' && !isSetApart(lines, separator)) || (separator === 'comma' && isUneven);
  return {
    separator,
    rivals: [...rivals.map(({ name }) => name), ...(mayBeText ? ['none' as const] : [])],
  };
}
