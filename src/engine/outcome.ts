import type { Cell, Move } from './types.js';

export type FacePair = [number, number];

/** What a player can ask of a round. */
export type Play =
  | { name: 'match'; cells: Move }
  | { name: 'bomb'; cell: Cell }
  | { name: 'hint' | 'shuffle' | 'undo' | 'freeze' | 'give-up' };

export interface Slide {
  from: Cell;
  to: Cell;
}

/** All that one action did. */
export interface Outcome {
  /** The pair that went, where it stood. */
  removed?: { cells: Move; faces: FacePair };
  /** The pair that an undo brought back. */
  restored?: { cells: Move; faces: FacePair };
  slides: Slide[];
  /** Negative for an undo. */
  points: number;
  /** The action led to a dead end, and the tiles were shuffled for free. */
  reshuffled: boolean;
}

export const NO_CHANGE: Outcome = { slides: [], points: 0, reshuffled: false };

/** The outcome of undoing a removal. */
export function reversed({ removed, slides }: Outcome, points: number): Outcome {
  const back = slides.map(({ from, to }) => ({ from: to, to: from }));
  return { ...NO_CHANGE, restored: removed, slides: back, points };
}
