import { create } from '../create.js';

const SMALLEST_FONT = 11;
/** A word too long for its tile is condensed this far, which reads better than breaking it. */
const TIGHTEST_SQUEEZE = 0.68;
const NARROWEST_FOR_WORDS = 44;
const LARGEST_WORD_FONT = 24;
const LINE_HEIGHT = 1.15;
/** Tiles widen for a long word up to this; past it, the word breaks. */
const WIDEST_FOR_A_WORD = 150;
/** A text this narrow is an emoji, a letter or a character, and is shown as large as a picture. */
const GLYPH_EMS = 1.45;
/** Fonts are hinted differently at each size. */
const SAFETY = 1.05;

/** What a line may break between: words, and the characters of a long run of Chinese or Japanese. */
const PIECE =
  /\s*(?:[\u2e80-\ud7af]{1,4}(?![\u2e80-\ud7af])|[\u2e80-\ud7af][、。ー]?|[^\s\u2e80-\ud7af]+)/g;

/** A size in pixels, and the share of its natural width to which the text is condensed. */
export type Font = [size: number, squeeze: number];

export interface MeasuredText {
  text: string;
  /** Widths in ems: each piece, and the space before it. */
  pieces: { width: number; space: number }[];
}

export function measureTexts(texts: string[], fontFamily: string): MeasuredText[] {
  const context = texts.length > 0 ? create('canvas').getContext('2d') : null;
  if (context) context.font = `600 16px ${fontFamily}`;
  const ems = (text: string): number =>
    context ? (context.measureText(text).width / 16) * SAFETY : text.length;
  return texts.map((text) => ({
    text,
    pieces: (text.match(PIECE) ?? []).map((piece) => ({
      width: ems(piece.trim()),
      space: piece.startsWith(' ') ? ems(' ') : 0,
    })),
  }));
}

/** The gap, border and padding that a cell of this size keeps from its text. */
const inset = (size: number): number => (size < 70 ? 5 : 9);

const longestPiece = ({ pieces }: MeasuredText): number =>
  Math.max(0, ...pieces.map(({ width }) => width));

const isGlyph = (text: MeasuredText): boolean =>
  text.pieces.length === 1 && longestPiece(text) <= GLYPH_EMS;

const emsAcross = (fontSize: number, cellWidth: number): number =>
  (cellWidth - inset(cellWidth)) / fontSize;

const squeezeOf = (text: MeasuredText, fontSize: number, cellWidth: number): number =>
  Math.min(Math.max(emsAcross(fontSize, cellWidth) / longestPiece(text), TIGHTEST_SQUEEZE), 1);

function heightOf(text: MeasuredText, fontSize: number, cellWidth: number): number {
  const room = emsAcross(fontSize, cellWidth) / squeezeOf(text, fontSize, cellWidth) + 0.01;
  let lines = 1;
  let used = 0;
  for (const { width, space } of text.pieces) {
    if (used > 0 && used + space + width > room) [lines, used] = [lines + 1, 0];
    used += (used && space) + width;
    // A broken word leaves part of each line empty.
    for (; used > room; used -= room - 1) lines++;
  }
  return lines * fontSize * LINE_HEIGHT;
}

/**
 * The smallest cell in which every text can be read whole. Where the board could be shown without
 * scrolling in cells `available` wide, a word too long for them is condensed instead.
 */
export function roomNeeded(
  texts: MeasuredText[],
  available: number,
): {
  width: number;
  height: number;
  hasWords: boolean;
} {
  const words = texts.filter((text) => !isGlyph(text));
  const tallest = (width: number): number =>
    Math.max(0, ...words.map((text) => heightOf(text, SMALLEST_FONT, width)));
  const longest = Math.ceil(Math.max(2, ...words.map(longestPiece)) * SMALLEST_FONT);
  const widest = Math.min(
    available < NARROWEST_FOR_WORDS ? Infinity : available,
    WIDEST_FOR_A_WORD,
  );
  let width = Math.min(longest + inset(longest + 5), widest);
  // Sentences make a tile wider before they make it taller.
  while (width + 4 <= widest && tallest(width) > 0.8 * width) width += 4;
  const hasWords = words.length > 0;
  return { width: hasWords ? width : 0, height: Math.ceil(tallest(width)) + 10, hasWords };
}

export function fontFor(
  text: MeasuredText,
  width: number,
  height: number,
  hasWords: boolean,
): Font {
  const side = Math.min(width, height);
  // Among words, a word of one character is still a word.
  const isLarge = isGlyph(text) && !(hasWords && /[\p{L}\d]/u.test(text.text));
  const largest = isLarge ? side * 0.58 : Math.min(side * 0.32, LARGEST_WORD_FONT);
  let size = Math.max(
    Math.floor(Math.min(largest, emsAcross(1, width) / longestPiece(text))),
    SMALLEST_FONT,
  );
  while (size > SMALLEST_FONT && heightOf(text, size, width) > height - inset(height)) size--;
  return [size, squeezeOf(text, size, width)];
}
