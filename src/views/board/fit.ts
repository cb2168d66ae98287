import { cellAt } from '../../engine/cell.js';
import type { Cell } from '../../engine/types.js';
import type { Plan } from '../../plans/plan.js';
import type { TileFace } from '../../tiles/face.js';
import { isGlyph, labelFor, roomNeeded, wordsOf } from './text-fit.js';
import type { Label, Type, Words } from './text-fit.js';
import type { Ruler } from './words.js';

/** A tile of 24 px, which a finger can hit, and a gap. */
const SMALLEST_CELL = 25;
/** To show a mode's board whole, a cell may be as low as this, if it is wide enough to keep that area. */
const LOWEST_CELL = 20;
const LARGEST_CELL = 140;
const LARGEST_WORD_CELL = 220;
const SMALLEST_RING = 7;
/** The ring's share of a cell. */
const RING_SHARE = 0.3;
/** How much taller than wide a tile may grow, and how much wider than tall. */
const TALLEST = 1.28;
const WIDEST = 1.14;
/** The tile of a tall picture, as in mahjong, is at most this share of its height wide. */
const UPRIGHT = 0.92;
/** A rectangle is turned for tiles this many times as large. */
const CLEARLY_LARGER = 1.15;
/** In a lesson, a word of up to this many letters is never broken. */
const WHOLE_WORD = 20;
const NARROWEST_IN_A_LESSON = 48;
const LOWEST_IN_A_LESSON = 32;
/** A lesson's tile is wider than this only to stay twice as wide as tall. */
const WIDE_IN_A_LESSON = 320;

export interface Space {
  width: number;
  height: number;
}

/** The owner's font, and the least size that the visitor's browser will show. */
export interface Font {
  ruler: Ruler;
  smallest: number;
}

/** How the board sits on the screen. Sizes are in pixels. */
export interface Fit {
  /** As shown. */
  rows: number;
  columns: number;
  /** Rows are shown as columns. */
  turned: boolean;
  /** For a board that is reflowed, its cells in reading order. */
  order?: Cell[];
  /** From one cell to the next, gap included. */
  width: number;
  height: number;
  gap: number;
  /** The margin in which a line passes around the board. */
  ring: number;
  scrolls: boolean;
  /** The pictures are taller than wide. */
  isTall: boolean;
  font: Font;
  /** By `labelKey`. */
  labels: ReadonlyMap<string, Label>;
}

type Grid = Pick<Fit, 'rows' | 'columns' | 'width' | 'height' | 'ring' | 'order'> & {
  turned?: boolean;
  shownShare: number;
};

/** What the tiles must hold. `words` leaves out the texts that are shown like pictures. */
interface Content {
  words: Words[];
  type: Type;
  isTall: boolean;
  mustFit: boolean;
}

const side = ({ width, height }: Space): number => Math.min(width, height);

function gridOf(rows: number, columns: number, space: Space, content: Content): Grid {
  const { words, type, isTall, mustFit } = content;
  const hasWords = words.length > 0;
  const available = Math.floor((space.width - 2 * SMALLEST_RING) / columns);
  const room = hasWords ? roomNeeded(words, available, type) : { width: 0, height: 0 };
  const low = Math.floor((space.height - 2 * SMALLEST_RING) / rows);
  const wide = Math.ceil((SMALLEST_CELL - 1) ** 2 / low);
  const isSquat =
    mustFit &&
    !hasWords &&
    low < SMALLEST_CELL &&
    low >= LOWEST_CELL &&
    Math.max(wide, SMALLEST_CELL) <= available;
  const minWidth = Math.max(SMALLEST_CELL, isSquat ? wide : room.width);
  const minHeight = isSquat ? low : Math.max(SMALLEST_CELL, room.height);
  const square = Math.min(space.width / (columns + 1), space.height / (rows + 1), LARGEST_CELL);
  const isTight = square < Math.max(minWidth + 3, minHeight + 3, hasWords ? 70 : 44);
  const ring = isTight ? SMALLEST_RING : Math.round(square * RING_SHARE);
  const across = (space.width - 2 * ring) / columns;
  const down = (space.height - 2 * ring) / rows;
  const tallest = Math.min(down, LARGEST_CELL);
  const forPictures = tallest * (isTall ? UPRIGHT : WIDEST);
  const widest = hasWords ? Math.min(2.6 * down, LARGEST_WORD_CELL) : forPictures;
  const width = Math.floor(Math.max(Math.min(across, widest), minWidth));
  // A board that must scroll anyway has nothing to gain from squat tiles.
  const lowest = isTall && down < minHeight ? width * TALLEST : minHeight;
  const height = Math.floor(Math.max(Math.min(tallest, width * TALLEST), lowest));
  const shownShare = Math.min(across / width, 1) * Math.min(down / height, 1);
  return { rows, columns, width, height, ring, shownShare };
}

/** A shape stays upright unless that hides some of it. */
function bestWayUp({ rules, places }: Plan, space: Space, content: Content): Grid {
  const upright = gridOf(rules.rows, rules.columns, space, content);
  const sideways = gridOf(rules.columns, rules.rows, space, content);
  const isRectangle = places.filter((isPlace) => !isPlace).length <= 1;
  // Words need width more than anything.
  const size = (grid: Grid): number =>
    content.words.length > 0 ? Math.min(grid.width, 2 * grid.height) : side(grid);
  const turned =
    sideways.shownShare === upright.shownShare
      ? isRectangle && size(sideways) >= size(upright) * CLEARLY_LARGER
      : sideways.shownShare > upright.shownShare;
  return turned ? { ...sideways, turned } : upright;
}

/** A few texts far longer than the rest are cut short, where they would make the board scroll. */
function gridForMost(plan: Plan, space: Space, content: Content): Grid {
  const forAll = bestWayUp(plan, space, content);
  if (forAll.shownShare === 1) return forAll;
  const length = ({ key }: Words): number => content.type.ruler(key);
  const lengths = content.words.map(length).sort((a, b) => a - b);
  const longest = Math.max(2 * lengths[Math.floor(lengths.length * 0.7)], 20);
  const words = content.words.filter((text) => length(text) <= longest);
  return bestWayUp(plan, space, { ...content, words });
}

/** How well a grid suits a lesson: above all whole words and no scrolling, then large type. */
function merit(grid: Grid, tiles: number, { words, type }: Content): number {
  let total = side(grid) / 25 - Math.abs(Math.log(grid.width / grid.height / 1.5));
  for (const text of words) {
    const label = labelFor(text, grid, type, true);
    total += label.size / words.length - (label.shownLines ? 8 : 0) - (label.squeeze < 1 ? 20 : 0);
    const broken = text.pieces.filter((piece) => !label.text.includes(piece));
    for (const word of broken) total -= word.trim().length <= WHOLE_WORD ? 100 : 2;
  }
  return total - (tiles % grid.columns ? 2 : 0) - (grid.shownShare < 1 ? 50 / grid.shownShare : 0);
}

/** Without paths a tile's place means nothing, so the columns are chosen for the words in hand. */
function reflowed({ rules, places }: Plan, space: Space, content: Content): Grid {
  const order = places.flatMap((isPlace, index) => (isPlace ? [cellAt(index, rules.columns)] : []));
  const ring = SMALLEST_RING;
  const most = Math.min(order.length, Math.max(space.width / NARROWEST_IN_A_LESSON, 1));
  const grids = order.slice(0, most).map((_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(order.length / columns);
    const down = (space.height - 2 * ring) / rows;
    const widest = Math.max(WIDE_IN_A_LESSON, 2 * down);
    const width = Math.floor(Math.min((space.width - 2 * ring) / columns, widest));
    const height = Math.floor(Math.max(Math.min(down, width * TALLEST), LOWEST_IN_A_LESSON));
    const grid = { rows, columns, width, height, ring, shownShare: Math.min(down / height, 1) };
    return { ...grid, order, merit: merit(grid, order.length, content) };
  });
  return grids.reduce((best, grid) => (grid.merit > best.merit ? grid : best));
}

function isTallPicture({ drawing }: TileFace): boolean {
  const [, , width, height] = drawing?.viewBox.split(' ').map(Number) ?? [];
  return height > width * 1.1;
}

/** The largest tiles that fit, and each text set for them. */
export function fitBoard(plan: Plan, faces: TileFace[], space: Space, font: Font): Fit {
  const { canReflow, isLesson, mustFit } = plan;
  const type: Type = {
    ruler: font.ruler,
    smallest: Math.max(isLesson ? 12 : 11, font.smallest),
    smallestNote: Math.max(10, font.smallest),
    tightest: isLesson ? 0.75 : 0.68,
  };
  const texts = faces.filter(({ src, drawing }) => !src && !drawing).map(wordsOf);
  const words = texts.filter((text) => !isGlyph(text, type));
  const isTall = faces.every(isTallPicture);
  const grid = (canReflow ? reflowed : gridForMost)(plan, space, { words, type, isTall, mustFit });
  const { rows, columns, turned = false, order, width, height, ring } = grid;
  const gap = side(grid) < 28 ? 1 : side(grid) < 70 ? 2 : 4;
  const labels = new Map(
    texts.map((text) => [text.key, labelFor(text, grid, type, words.length > 0)]),
  );
  const scrolls = grid.shownShare < 1;
  return { rows, columns, turned, order, width, height, gap, ring, scrolls, isTall, font, labels };
}
