import { EMPTY } from './grid.js';

/** The end of a path, with the turn or start before it. */
interface Trail {
  spot: number;
  length: number;
  previous?: Trail;
}

/** The ends and turns of the path with the fewest turns, however many, and then the fewest cells. */
export function findDetour(
  spots: Int16Array,
  stride: number,
  from: number,
  to: number,
): number[] | null {
  const reached = new Uint8Array(spots.length);
  // Each sweep reaches the spots that take one more segment.
  let ends = new Map<number, Trail>([[from, { spot: from, length: 0 }]]);
  while (ends.size > 0 && !ends.has(to)) {
    const next = new Map<number, Trail>();
    for (const previous of ends.values()) {
      for (const step of [-stride, -1, 1, stride]) {
        let { spot, length } = previous;
        while (spot !== to && (spot + step === to || spots[spot + step] === EMPTY)) {
          spot += step;
          length++;
          if (reached[spot] || (next.get(spot)?.length ?? Infinity) <= length) continue;
          next.set(spot, { spot, length, previous });
        }
      }
    }
    for (const spot of next.keys()) reached[spot] = 1;
    ends = next;
  }
  const path: number[] = [];
  for (let trail = ends.get(to); trail; trail = trail.previous) path.push(trail.spot);
  return path.length > 0 ? path.reverse() : null;
}
