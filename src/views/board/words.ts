import { create } from '../create.js';

/** A text's width in ems. */
export type Ruler = (text: string) => number;

/** Fonts are hinted differently at each size. */
const SAFETY = 1.05;
const SOFT_HYPHEN = '\u00ad';

/** Words, and the characters of a long run of Chinese or Japanese. A hyphen ends a word. */
const PIECE =
  /\s*(?:[\u2e80-\ud7af]{1,4}(?![\u2e80-\ud7af])|[\u2e80-\ud7af][、。ー]?|-*[^-\s\u2e80-\ud7af]+-*|-+)/g;
/** Thai, Lao, Burmese and Khmer put no spaces between words. */
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/;

const VOWELS = 'aeiouyà-æè-ïò-öø-ýąęěıőůűаеёиоуыэюяіїєαεηιουωά-ίόύώ';
const ONSET = `sch|[cpstw]h|[bcdfgkpt]r|[bcfgkp]l|[^${VOWELS}ьъй\\p{M}]`;
/** Ends before the consonant, or the cluster, that opens the next syllable. */
const SYLLABLE = new RegExp(`.+?[${VOWELS}][^${VOWELS}]*?(?=(?:${ONSET})[${VOWELS}]..)|.+`, 'giu');
const LETTER = /\P{M}\p{M}*/gu;

export function rulerFor(fontFamily: string): Ruler {
  const canvas = create('canvas').getContext('2d');
  if (!canvas) return (text) => text.length;
  canvas.font = `600 100px ${fontFamily}`;
  const widths = new Map<string, number>();
  return (text) => {
    if (!widths.has(text)) widths.set(text, (canvas.measureText(text).width / 100) * SAFETY);
    return widths.get(text)!;
  };
}

/** What a line may break between, each with the space before it. */
export function piecesOf(text: string): string[] {
  return (text.match(PIECE) ?? []).flatMap((piece) => {
    if (!UNSPACED.test(piece) || !Intl.Segmenter) return piece;
    const words = new Intl.Segmenter('th', { granularity: 'word' }).segment(piece);
    return [...words].map(({ segment }) => segment);
  });
}

export function widestPiece(pieces: string[], ruler: Ruler): number {
  return Math.max(0, ...pieces.map((piece) => ruler(piece.trim())));
}

/**
 * A word in parts that fit `room` ems. Many browsers have no dictionary for `hyphens: auto`, so the
 * syllables are guessed; one that is too long itself breaks between its letters.
 */
function hyphenate(word: string, room: number, ruler: Ruler): string[] {
  if (ruler(word.trim()) <= room) return [word];
  const fits = (part: string): boolean => ruler(`${part.trim()}-`) <= room;
  const parts = [''];
  for (const syllable of word.match(SYLLABLE) ?? []) {
    for (const unit of fits(syllable) ? [syllable] : syllable.match(LETTER)!) {
      const part = parts.pop()!;
      parts.push(...(!part || fits(part + unit) ? [part + unit] : [part + SOFT_HYPHEN, unit]));
    }
  }
  return parts;
}

/** The text with a soft hyphen wherever a word must break, and the lines that it takes. */
export function wrap(
  pieces: string[],
  room: number,
  ruler: Ruler,
): { text: string; lines: number } {
  const parts = pieces.flatMap((piece) => hyphenate(piece, room, ruler));
  let lines = 0;
  let used = Infinity;
  for (const part of parts) {
    const shown = part.replace(SOFT_HYPHEN, '-');
    used += ruler(shown);
    if (used > room) [lines, used] = [lines + 1, ruler(shown.trim())];
  }
  return { text: parts.join(''), lines };
}
