import type { Faces } from './faces.js';
import { EMPTY, WALL, type Grid, type Run } from './grid.js';
import { findDetour } from './detour.js';
import { canLink, findPath } from './link.js';
import { findLinkable } from './linkable.js';
import type { Cell, Obstacles } from './types.js';

/** Two tiles. A tile is 1 + the index of the cell where it began, and keeps that as it slides. */
export type Pair = [number, number];

const STONE = 1;
const ICE = 2;
/** How often the search for a jam may look at each spot. */
const JAM_CHECK_VISITS = 6;
/** The work of noting a spot that changed and finding its run, as spots looked at. */
const VISITS_PER_CHANGE = 8;
const FEW_CHANGES = 8;

/** A position: where each tile and obstacle is, and what happens when a pair goes. */
export class Board {
  readonly grid: Grid;
  readonly faces: Faces;
  /** By kind, the tiles still on the board. Copies share these lists: replace, never change. */
  groups: (readonly number[])[];
  pairsLeft: number;
  /** About how many spots the last removal looked at. */
  spotsVisited = 0;
  /** By spot: its tile. */
  readonly #spots: Int16Array;
  /** By tile: its spot, or 0 once it is gone. */
  readonly #places: Int16Array;
  /** By spot: `STONE`, `ICE` or 0. Most boards have neither, and do without it. */
  #obstacles?: Uint8Array;
  #settled: boolean;

  /** A copy of `source`, or a new board on that grid with every tile where it begins. */
  constructor(source: Grid | Board, faces: Faces, settled = true) {
    this.faces = faces;
    if (source instanceof Board) {
      this.grid = source.grid;
      this.#spots = source.#spots.slice();
      this.#places = source.#places.slice();
      this.#obstacles = source.#obstacles?.slice();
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

  addObstacles({ stones, ice }: Obstacles): void {
    if (stones.length + ice.length === 0) return;
    const obstacles = (this.#obstacles = new Uint8Array(this.#spots.length));
    for (const cell of ice) obstacles[this.grid.spot(...cell)] = ICE;
    for (const cell of stones) {
      obstacles[this.grid.spot(...cell)] = STONE;
      this.#spots[this.grid.spot(...cell)] = WALL;
    }
  }

  get obstacles(): Obstacles {
    const found: Obstacles = { stones: [], ice: [] };
    this.#obstacles?.forEach((obstacle, spot) => {
      if (obstacle) found[obstacle === STONE ? 'stones' : 'ice'].push(this.grid.cell(spot));
    });
    return found;
  }

  /** Only stones and ice can cause a jam. */
  get mayJam(): boolean {
    return this.#obstacles !== undefined;
  }

  /** Whether no two free tiles could link, whatever their faces. */
  get isJammed(): boolean {
    return this.mayJam && this.pairsLeft > 0 && !this.linkablePair();
  }

  /** Whether a tile is clear of ice. */
  isFree(tile: number): boolean {
    return this.#obstacles === undefined || this.#obstacles[this.#places[tile]] !== ICE;
  }

  has(tile: number): boolean {
    return this.#places[tile] !== 0;
  }

  /** The tile in a cell; 0 for an empty cell, a stone, and for anything that is no cell. */
  tileAt(cell: Cell): number {
    const row = cell?.[0];
    const column = cell?.[1];
    return this.grid.contains(row, column) ? this.#tileIn(this.grid.spot(row, column)) : EMPTY;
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
        cells.push(read(this.#tileIn(grid.spot(row, column))));
      }
    }
    return rows;
  }

  /** The free tiles that come first in a line, seen from the top (0), left (1), bottom (2) or right (3). */
  inSightOf(side: number): number[] {
    const { rows, columns, stride } = this.grid;
    const [lines, along, inwards] = side % 2 ? [rows, stride, 1] : [columns, 1, stride];
    const [corner, sign] =
      side < 2 ? [this.grid.spot(0, 0), 1] : [this.grid.spot(rows - 1, columns - 1), -1];
    const tiles: number[] = [];
    for (let line = 0; line < lines; line++) {
      let spot = corner + sign * line * along;
      while (this.#spots[spot] === EMPTY) spot += sign * inwards;
      const tile = this.#spots[spot];
      if (tile !== WALL && this.isFree(tile)) tiles.push(tile);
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

  /** Two free tiles that would link if they matched. The search starts at the `skipped`th. */
  linkablePair(skipped = 0): Pair | null {
    const places = this.#places;
    const free: number[] = [];
    for (let tile = 1; tile < places.length; tile++) {
      if (this.has(tile) && this.isFree(tile)) free.push(places[tile]);
    }
    if (free.length < 2) return null;
    free.push(...free.splice(0, skipped % free.length));
    const pair = this.grid.needsPaths ? findLinkable(this.#spots, this.grid.stride, free) : free;
    return pair && [this.#spots[pair[0]], this.#spots[pair[1]]];
  }

  isLegal(a: number, b: number): boolean {
    if (!this.#couldGo(a, b)) return false;
    const { needsPaths, stride } = this.grid;
    return !needsPaths || canLink(this.#spots, stride, this.#places[a], this.#places[b]);
  }

  /** The ends and turns of a legal move's path. */
  path(a: number, b: number): Cell[] | null {
    if (!this.#couldGo(a, b)) return null;
    if (!this.grid.needsPaths) return [this.cellOf(a), this.cellOf(b)];
    const spots = findPath(this.#spots, this.grid.stride, this.#places[a], this.#places[b]);
    return spots && spots.map((spot) => this.grid.cell(spot));
  }

  /** The same for two free tiles that match, but that only a path of too many turns joins. */
  detour(a: number, b: number): Cell[] | null {
    if (!this.#couldGo(a, b) || this.isLegal(a, b)) return null;
    const spots = findDetour(this.#spots, this.grid.stride, this.#places[a], this.#places[b]);
    return spots && spots.map((spot) => this.grid.cell(spot));
  }

  /** Takes away two tiles of one kind and lets the rest settle. Says whether that broke a jam. */
  remove(a: number, b: number): boolean {
    const changed = [this.#places[a], this.#places[b]];
    const kind = this.faces.kind[a];
    this.groups[kind] = this.groups[kind].filter((tile) => tile !== a && tile !== b);
    this.#spots[changed[0]] = this.#spots[changed[1]] = EMPTY;
    this.#places[a] = this.#places[b] = 0;
    this.pairsLeft--;
    this.spotsVisited = this.mayJam ? JAM_CHECK_VISITS * this.#spots.length : 0;
    if (this.#obstacles) this.#melt(this.#obstacles, changed);
    if (!this.#settled) for (const tile of this.tiles()) changed.push(this.#places[tile]);
    this.#settled = true;
    this.#settle(changed);
    if (!this.isJammed) return false;
    this.#unjam();
    return true;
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

  #tileIn(spot: number): number {
    const tile = this.#spots[spot];
    return tile === WALL ? EMPTY : tile;
  }

  #couldGo(a: number, b: number): boolean {
    return this.faces.match(a, b) && this.isFree(a) && this.isFree(b);
  }

  /** Melts the ice in and beside the spots in `changed`, and adds where it was. */
  #melt(obstacles: Uint8Array, changed: number[]): void {
    const { stride } = this.grid;
    for (const emptied of changed.slice()) {
      for (const spot of [emptied, emptied - stride, emptied - 1, emptied + 1, emptied + stride]) {
        if (obstacles[spot] !== ICE) continue;
        obstacles[spot] = 0;
        changed.push(spot);
      }
    }
  }

  #unjam(): void {
    const changed: number[] = [];
    this.#obstacles?.forEach((obstacle, spot) => {
      if (obstacle === STONE) this.#spots[spot] = EMPTY;
      if (obstacle) changed.push(spot);
    });
    this.#obstacles = undefined;
    this.#settle(changed);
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

  /** Only a run in which a spot has filled, emptied or thawed can be out of order. */
  #settle(changed: number[]): void {
    const { passes } = this.grid;
    const seen = [0, 0];
    for (let turn = 0; passes.length > 0; turn = (turn + 1) % passes.length) {
      const end = changed.length;
      if (seen[turn] === end) return;
      // Most moves change a few spots, and settling a run twice then costs less than a set.
      const done = end - seen[turn] > FEW_CHANGES ? new Set<Run>() : undefined;
      for (let i = seen[turn]; i < end; i++) {
        const run = passes[turn][changed[i]];
        if (!done?.has(run)) this.#settleRun(run, changed);
        done?.add(run);
      }
      this.spotsVisited += VISITS_PER_CHANGE * (changed.length - seen[turn]);
      seen[turn] = changed.length;
    }
  }

  /** Stones and ice cut a run into stretches that settle apart. */
  #settleRun(run: Run, changed: number[]): void {
    const obstacles = this.#obstacles;
    let start = 0;
    for (let i = 0; obstacles && i < run.length; i++) {
      if (!obstacles[run[i]]) continue;
      this.#compact(run, start, i, changed);
      start = i + 1;
    }
    this.#compact(run, start, run.length, changed);
    this.spotsVisited += 2 * run.length;
  }

  #compact(run: Run, start: number, end: number, changed: number[]): void {
    const spots = this.#spots;
    let filledTo = start;
    for (let i = start; i < end; i++) if (spots[run[i]] !== EMPTY) filledTo++;
    for (let i = start, next = start; next < filledTo; i++) {
      const tile = spots[run[i]];
      if (i < filledTo === (tile === EMPTY)) changed.push(run[i]);
      if (tile === EMPTY) continue;
      spots[run[i]] = EMPTY;
      this.#put(tile, run[next++]);
    }
  }
}
