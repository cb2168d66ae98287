import type { Guess } from './messages.js';
import type { RowKind } from './table.js';

/** A line of text or a row of a sheet, split into cells but not yet understood. */
export interface Line {
  /** As many as the line has, so `sal⇥` has two and `Week 2` has one. */
  cells: string[];
  /** The line before it was split, in case it turns out to be a title. */
  text?: string;
  /** For each cell, the reading that was written above its text. */
  readings?: string[];
  /** For each cell, the word class that stood beside its text. */
  classes?: string[];
  /** For each cell, what is unsure about it. */
  cellGuesses?: (Guess | undefined)[];
  /** The number or bullet that was taken from its start. */
  mark?: string;
  /** A title, before its cells were joined. */
  asEntry?: Line;
  /** Set where the format itself says so, as Markdown does. */
  kind?: RowKind;
  /** It stands outside the tables of a document. */
  isProse?: boolean;
  guess?: Guess;
}

export const filledCells = ({ cells }: Line): string[] => cells.filter(Boolean);

/** The share of `items` that pass, from 0 to 1. */
export function shareOf<Item>(
  items: Item[],
  passes: (item: Item, index: number) => unknown,
): number {
  return items.filter(passes).length / (items.length || 1);
}
