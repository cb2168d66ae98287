import { fontFor, roomNeeded, type Font, type MeasuredText } from './text-fit.js';

/** A tile of 24 px, which a finger can hit, and a gap. */
const SMALLEST_CELL = 25;
const LARGEST_CELL = 140;
const LARGEST_WORD_CELL = 220;
const SMALLEST_RING = 7;
/** The ring's share of a cell. */
const RING_SHARE = 0.3;
/** How much taller than wide a tile may grow, as a mahjong tile is. */
const TALLEST = 1.22;

/** How the board sits on the screen. Sizes are in pixels. */
export interface Fit {
  /** Rows are shown as columns. */
  turned: boolean;
  /** From one cell to the next, gap included. */
  width: number;
  height: number;
  gap: number;
  /** The margin in which a line passes round the board. */
  ring: number;
  scrolls: boolean;
  /** By text face. */
  fonts: ReadonlyMap<string, Font>;
}

export interface Space {
  width: number;
  height: number;
}

type Sizes = Pick<Fit, 'width' | 'height' | 'ring'> & { shownShare: number; hasWords: boolean };

function fitOneWay(rows: number, columns: number, space: Space, texts: MeasuredText[]): Sizes {
  const room = roomNeeded(texts, Math.floor((space.width - 2 * SMALLEST_RING) / columns));
  const minWidth = Math.max(SMALLEST_CELL, room.width);
  const minHeight = Math.max(SMALLEST_CELL, room.height);
  const square = Math.min(space.width / (columns + 1), space.height / (rows + 1), LARGEST_CELL);
  const isTight = square < Math.max(minWidth, minHeight) + 3 || (room.hasWords && square < 70);
  const ring = isTight ? SMALLEST_RING : Math.round(square * RING_SHARE);
  const across = (space.width - 2 * ring) / columns;
  const down = (space.height - 2 * ring) / rows;
  const widest = room.hasWords
    ? Math.min(2.6 * down, LARGEST_WORD_CELL)
    : Math.min(down, LARGEST_CELL);
  const width = Math.floor(Math.max(Math.min(across, widest), minWidth));
  const height = Math.floor(Math.max(Math.min(down, width * TALLEST, LARGEST_CELL), minHeight));
  const shownShare = Math.min(across / width, 1) * Math.min(down / height, 1);
  return { width, height, ring, shownShare, hasWords: room.hasWords };
}

/** The largest tiles that fit. A board is turned only when it would otherwise show less of itself. */
export function fitBoard(rows: number, columns: number, space: Space, texts: MeasuredText[]): Fit {
  const upright = fitOneWay(rows, columns, space, texts);
  const sideways = fitOneWay(columns, rows, space, texts);
  const turned = sideways.shownShare > upright.shownShare;
  const { width, height, ring, shownShare, hasWords } = turned ? sideways : upright;
  const side = Math.min(width, height);
  const gap = side < 28 ? 1 : side < 70 ? 2 : 4;
  const fonts = new Map(texts.map((text) => [text.text, fontFor(text, width, height, hasWords)]));
  return { turned, width, height, gap, ring, scrolls: shownShare < 1, fonts };
}
