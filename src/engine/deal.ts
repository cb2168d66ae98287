import { Board, type Pair } from './board.js';
import { copiesAfterShuffle, numberCopies } from './copies.js';
import { Faces } from './faces.js';
import { layOut } from './lay-out.js';
import { countPlaces, dealtPlaces, outline } from './layout.js';
import { findMove } from './moves.js';
import type { Rules } from './options.js';
import { mix, seededRandom, type Random } from './random.js';

/** A board, with the moves that are known to clear it or that last did. */
export interface Position {
  board: Board;
  line: Pair[];
  /** By tile: which copy of its face it is. Until a shuffle, `numberCopies` says. */
  copies?: number[];
}

/** Pairs examined before a repair, so that a move costs about the same on a board of any size. */
const PATIENCE = 96;
/** Swaps that a repair may turn down for their looks. */
const TRIES = 4;

/** The randomness of a round's `count`th shuffle; the deal is number 0. */
const randomFor = ({ seed, round }: Rules, count: number): Random =>
  seededRandom(`${round}/${count}/${seed}`);

export function deal(rules: Rules): Position {
  const { rows, columns, layout, kinds } = rules;
  const twoFaced = new Set(rules.twoFaced);
  if (rules.board) {
    const faces = new Faces([0, ...rules.board.flat()], twoFaced);
    return { board: layOut(rules, outline(layout, rows, columns), faces, false), line: [] };
  }
  const places = dealtPlaces(layout, rows, columns);
  const pile: number[] = [];
  for (let pair = countPlaces(places) / 2 - 1; pair >= 0; pair--) {
    const face = (pair % kinds) + 1;
    pile.push(face, twoFaced.has(face) ? -face : face);
  }
  const random = randomFor(rules, 0);
  mix(pile, random);
  const shown = [0];
  for (const place of places) shown.push(place ? pile.pop()! : 0);
  return makeClearable(layOut(rules, places, new Faces(shown, twoFaced)), random);
}

export function shuffle(position: Position, rules: Rules, count: number): Position {
  const { board, copies = numberCopies(board) } = position;
  const random = randomFor(rules, count);
  const tiles = board.tiles();
  const pile = tiles.map((tile) => board.faces.shown[tile]);
  const shown = board.faces.shown.map(() => 0);
  mix(pile, random).forEach((face, index) => (shown[tiles[index]] = face));
  const mixed = makeClearable(new Board(board, board.faces.with(shown)), random);
  return { ...mixed, copies: copiesAfterShuffle(board, copies, mixed.board) };
}

/**
 * Plays a copy of the board out, swapping two faces whenever it is stuck. Paths, gravity, ice and
 * jams depend on where tiles are and never on their faces, so the moves already made stay legal.
 */
function makeClearable(start: Board, random: Random): Position {
  const board = start.copy();
  const line: Pair[] = [];
  let kind = 0;
  while (board.pairsLeft > 0) {
    const move = findMove(board, kind, { steps: PATIENCE }) ?? openMove(board, start, random);
    kind = board.faces.kind[move[0]] + 1;
    board.remove(move[0], move[1]);
    line.push(move);
  }
  return { board: new Board(start, start.faces.with(start.faces.shown)), line };
}

/** Gives two tiles that link the faces to match. */
function openMove(board: Board, start: Board, random: Random): Pair {
  const { faces, groups } = board;
  // Tiles in sight of one side all link through the ring. A lone line is seen from the next side.
  const side = random(4);
  let tiles = board.inSightOf(side);
  if (tiles.length < 2) tiles = board.inSightOf(side ^ 1);
  // Stones and ice can hide them all. Some two tiles still link, or the board would be jammed.
  if (tiles.length < 2) tiles = board.linkablePair(random(2 * board.pairsLeft))!;
  for (let tries = TRIES; ; tries--) {
    const [a, b] = mix(tiles, random);
    if (faces.match(a, b)) return [a, b];
    const partner = groups[faces.kind[a]].find((tile) => faces.match(a, tile))!;
    board.swapFaces(b, partner);
    // Left unchecked, swaps put equal tiles side by side, and the deal looks planted.
    if (tries === 0 || !(start.touchesMatch(b) || start.touchesMatch(partner))) return [a, b];
    board.swapFaces(b, partner);
  }
}
