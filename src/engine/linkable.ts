import { EMPTY } from './grid.js';

/*
 * A *lane* is an unbroken line of empty spots. Two tiles link exactly when they touch, or when both
 * reach one lane: by standing at its end, or by a straight line across to it. So no pair need be
 * tried: each tile claims the lanes that it reaches, until one is claimed twice.
 */

type SpotPair = [number, number];

function shareLane(
  spots: Int16Array,
  tiles: number[],
  along: number,
  across: number,
): SpotPair | null {
  const owners = new Int16Array(spots.length);
  /** Returns the lane's earlier owner, or 0. */
  const claim = (entry: number, tile: number): number => {
    if (spots[entry] !== EMPTY || owners[entry]) return owners[entry];
    for (let spot = entry; spots[spot] === EMPTY; spot += along) owners[spot] = tile;
    for (let spot = entry; spots[spot] === EMPTY; spot -= along) owners[spot] = tile;
    return 0;
  };
  const claimAcross = (tile: number, step: number): number => {
    let other = 0;
    for (let spot = tile + step; !other && spots[spot] === EMPTY; spot += step) {
      other = claim(spot, tile);
    }
    return other;
  };
  for (const tile of tiles) {
    const other =
      claim(tile - along, tile) ||
      claim(tile + along, tile) ||
      claimAcross(tile, -across) ||
      claimAcross(tile, across);
    if (other) return [other, tile];
  }
  return null;
}

function touch(spots: Int16Array, tiles: number[], stride: number): SpotPair | null {
  const isListed = new Uint8Array(spots.length);
  for (const tile of tiles) isListed[tile] = 1;
  const first = tiles.find((tile) => isListed[tile + 1] || isListed[tile + stride]);
  return first ? [first, first + (isListed[first + 1] ? 1 : stride)] : null;
}

/** Two of the spots in `tiles` that a path joins, if any. Deals depend on which two. */
export function findLinkable(spots: Int16Array, stride: number, tiles: number[]): SpotPair | null {
  return (
    shareLane(spots, tiles, 1, stride) ??
    shareLane(spots, tiles, stride, 1) ??
    touch(spots, tiles, stride)
  );
}
