import type { Board } from './board.js';

/** By tile, gone or not: how many tiles before it were dealt the same face. */
export function numberCopies({ faces }: Board): number[] {
  const counts = new Map<number, number>();
  return faces.shown.map((face) => {
    const count = counts.get(face) ?? 0;
    if (face) counts.set(face, count + 1);
    return count;
  });
}

/** Hands the copies that were left of each face to the tiles that now show it. */
export function copiesAfterShuffle(before: Board, copies: number[], after: Board): number[] {
  const left = new Map<number, number[]>();
  for (const tile of before.tiles()) {
    const face = before.faces.shown[tile];
    if (!left.has(face)) left.set(face, []);
    left.get(face)!.push(copies[tile]);
  }
  return after.faces.shown.map((face) => left.get(face)?.pop() ?? 0);
}
