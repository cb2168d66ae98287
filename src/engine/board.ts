import type { Faces } from './faces.js';
import { EMPTY, WALL, type Grid, type Run } from './grid.js';
import { canLink, findPath } from './link.js';
import type { Cell } from './types.js';

/** Two tiles. A tile is 1 + the index of the cell where it began, and keeps that as it slides. */
export type Pair = [number, number];

/** A position: where each tile is, and how the tiles move when a pair goes. */
export class Board {
  readonly grid: Grid;
  readonly faces: Faces;
  /** By kind, the tiles still on the board. Copies share these lists: replace, never change. */
  groups: (readonly number[])[];
  pairsLeft: number;
  /** By spot: its tile. */
  readonly #spots: Int16Array;
  /** By tile: its spot, or 0 once it is gone. */
  readonly #places: Int16Array;
  #settled: boolean;

  /** A copy of `source`, or a new board on that grid with every tile where it begins. */
  constructor(source: Grid | Board, faces: Faces, settled = true) {
    this.faces = faces;
    if (source instanceof Board) {
      this.grid = source.grid;
      this.#spots = source.#spots.slice();
      this.#places = source.#places.slice();
      this.#settled = source.#settled;
      this.pairsLeft = source.pairsLeft;
      this.groups = faces === source.faces ? source.groups.slice() : this.#groupByKind();
      return;
    }
    this.grid = source;
    this.#spots = source.emptySpots();
    this.#places = new Int16Array(faces.shown.length);
    this.#settled = settled;
    let tiles = 0;
    for (let tile = 1; tile < faces.shown.length; tile++) {
      if (!faces.shown[tile]) continue;
      this.#put(tile, source.spotOfIndex(tile - 1));
      tiles++;
    }
    this.pairsLeft = tiles / 2;
    this.groups = this.#groupByKind();
  }

  copy(): Board {
    return new Board(this, this.faces);
  }

  has(tile: number): boolean {
    return this.#places[tile] !== 0;
  }

  /** The tile in a cell; 0 for an empty cell, and for anything that is no cell. */
  tileAt(cell: Cell): number {
    const row = cell?.[0];
    const column = cell?.[1];
    return this.grid.contains(row, column) ? this.#spots[this.grid.spot(row, column)] : EMPTY;
  }

  cellOf(tile: number): Cell {
    return this.grid.cell(this.#places[tile]);
  }

  /** The tiles left, in the order in which they began. */
  tiles(): number[] {
    const tiles: number[] = [];
    for (let tile = 1; tile < this.#places.length; tile++) if (this.has(tile)) tiles.push(tile);
    return tiles;
  }

  /** Rows of whatever `read` makes of each cell's tile. */
  toRows(read: (tile: number) => number): number[][] {
    const { grid } = this;
    const rows: number[][] = [];
    for (let row = 0; row < grid.rows; row++) {
      const cells: number[] = (rows[row] = []);
      for (let column = 0; column < grid.columns; column++) {
        cells.push(read(this.#spots[grid.spot(row, column)]));
      }
    }
    return rows;
  }

  /** The first tile of each line, seen from the top (0), left (1), bottom (2) or right (3). */
  inSightOf(side: number): number[] {
    const { rows, columns, stride } = this.grid;
    const [lines, along, inwards] = side % 2 ? [rows, stride, 1] : [columns, 1, stride];
    const [corner, sign] =
      side < 2 ? [this.grid.spot(0, 0), 1] : [this.grid.spot(rows - 1, columns - 1), -1];
    const tiles: number[] = [];
    for (let line = 0; line < lines; line++) {
      let spot = corner + sign * line * along;
      while (this.#spots[spot] === EMPTY) spot += sign * inwards;
      if (this.#spots[spot] !== WALL) tiles.push(this.#spots[spot]);
    }
    return tiles;
  }

  /** Whether a tile lies next to one that it matches. */
  touchesMatch(tile: number): boolean {
    const { stride } = this.grid;
    const spot = this.#places[tile];
    return [-stride, -1, 1, stride].some((step) =>
      this.faces.match(tile, this.#spots[spot + step]),
    );
  }

  isLegal(a: number, b: number): boolean {
    const places = this.#places;
    return this.faces.match(a, b) && canLink(this.#spots, this.grid.stride, places[a], places[b]);
  }

  path(a: number, b: number): Cell[] | null {
    const spots = findPath(this.#spots, this.grid.stride, this.#places[a], this.#places[b]);
    return spots && spots.map((spot) => this.grid.cell(spot));
  }

  /** Takes away two tiles of one kind and lets the rest settle. Notes where each that slid was. */
  remove(a: number, b: number, origins?: Map<number, Cell>): void {
    const changed = [this.#places[a], this.#places[b]];
    const kind = this.faces.kind[a];
    this.groups[kind] = this.groups[kind].filter((tile) => tile !== a && tile !== b);
    this.#spots[changed[0]] = this.#spots[changed[1]] = EMPTY;
    this.#places[a] = this.#places[b] = 0;
    this.pairsLeft--;
    if (!this.#settled) for (const tile of this.tiles()) changed.push(this.#places[tile]);
    this.#settled = true;
    this.#settle(changed, origins);
  }

  /** Changes `faces` itself, so every board that shares them must be regrouped or dropped. */
  swapFaces(a: number, b: number): void {
    const { kind } = this.faces;
    if (kind[a] !== kind[b]) {
      this.groups[kind[a]] = this.groups[kind[a]].map((tile) => (tile === a ? b : tile));
      this.groups[kind[b]] = this.groups[kind[b]].map((tile) => (tile === b ? a : tile));
    }
    this.faces.swap(a, b);
  }

  #put(tile: number, spot: number): void {
    this.#spots[spot] = tile;
    this.#places[tile] = spot;
  }

  #groupByKind(): number[][] {
    const groups: number[][] = [];
    while (groups.length < this.faces.kindCount) groups.push([]);
    for (const tile of this.tiles()) groups[this.faces.kind[tile]].push(tile);
    return groups;
  }

  /** Only a run in which a spot has filled or emptied can be out of order. */
  #settle(changed: number[], origins?: Map<number, Cell>): void {
    const { passes } = this.grid;
    const seen = [0, 0];
    for (let turn = 0; passes.length > 0; turn = (turn + 1) % passes.length) {
      const end = changed.length;
      if (seen[turn] === end) return;
      for (let i = seen[turn]; i < end; i++) {
        this.#compact(passes[turn][changed[i]], changed, origins);
      }
      seen[turn] = changed.length;
    }
  }

  #compact(run: Run, changed: number[], origins?: Map<number, Cell>): void {
    const spots = this.#spots;
    let filled = 0;
    for (let i = 0; i < run.length; i++) if (spots[run[i]] !== EMPTY) filled++;
    for (let i = 0, next = 0; next < filled; i++) {
      const tile = spots[run[i]];
      if (i < filled === (tile === EMPTY)) changed.push(run[i]);
      if (tile === EMPTY) continue;
      if (i !== next && origins && !origins.has(tile)) origins.set(tile, this.cellOf(tile));
      spots[run[i]] = EMPTY;
      this.#put(tile, run[next++]);
    }
  }
}
