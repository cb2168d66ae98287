// What keeps a game from being saved, and what its owner should know before saving.
import { language, msg } from '../../kit/language/index.js';
import { editRow, type Table } from '../../kit/lists/index.js';
import { check } from '../../kit/settings/index.js';
import type { Design } from '../design/design.js';
import { doubtsIn, tilesOf } from '../design/tiles.js';
import type { Errors } from '../editor.js';
import type { Place } from '../go-to.js';
import { hasSamples, type State } from './stored.js';

/** Many servers take a form of 1 MB, as nginx does. The warning comes well before. */
const LARGE_FORM_KB = 700;

export interface Problem {
  message: string;
  place: Place;
  /** Where saving would lose something: the design once the owner has agreed to that. */
  without?: Partial<Design>;
}

export const notSettings = (): string =>
  msg(
    'This text is not a game’s settings, which are one JSON object. Mend it here, or start a new game.',
  );

/** The values that the game would refuse. A lesson that lacks its words is `unfinished` instead. */
export function refusedIn({ stored = {}, design }: State): Errors {
  const isAwaited = (name: string): boolean =>
    name === 'lesson' && design.kind === 'lesson' && !stored.tiles;
  const problems = check(stored, language()).filter(({ name }) => !isAwaited(name));
  return Object.fromEntries(problems.map(({ name, message }) => [name, message]));
}

/** The rows that the owner wrote, and that give no tiles. One doubt stands for all past the limit. */
function lostRows(table: Table): number[] {
  const doubts = doubtsIn(table).filter(({ isLeftOut }) => isLeftOut);
  const limit = doubts.find(({ code }) => code === 'too-many')?.row ?? Infinity;
  const rows = new Set(doubts.map(({ row }) => row));
  return table.rows.flatMap(({ kind, cells }, row) =>
    rows.has(row) || (row > limit && kind === 'entry' && cells.some(Boolean)) ? row : [],
  );
}

const withoutLostRows = (table: Table): Table =>
  lostRows(table).reduce((rest, row) => editRow(rest, row, { kind: 'skipped' }), table);

/** What is natural while a list is being written, but not when it is saved. */
export function unfinished({ design }: State, opened: State): Problem | undefined {
  const place = { field: 'tiles' };
  if (hasSamples(design)) {
    const message =
      design.kind === 'pictures'
        ? msg('The game still has the sample pictures.')
        : msg('The game still has the sample words.');
    return { message, place };
  }
  const { kind, photos, table } = design;
  if (kind !== 'pictures' && photos.length > 0) {
    const message = msg('Your pictures are not in this game, so they would not be saved.');
    return { message, place, without: { photos: [] } };
  }
  if (kind !== 'lesson' && table) {
    const message = msg('Your words are not in this game, so they would not be saved.');
    return { message, place, without: { table: undefined } };
  }
  // A list that has not been touched is saved as it was found.
  if (design.kind !== 'lesson' || design.table === opened.design.table) return undefined;
  if (tilesOf(design).length === 0) {
    return { message: msg('The list has no complete row yet. Add some words first.'), place };
  }
  const [row] = lostRows(design.table!);
  const message = msg(
    'Some rows cannot be played, so they would not be saved. Mend them, or leave them out.',
  );
  return row === undefined
    ? undefined
    : { message, place: { row }, without: { table: withoutLostRows(table!) } };
}

export const stillReading = (): Problem => ({
  message: msg('Your files are still being read.'),
  place: { field: 'tiles' },
});

export function sizeWarning({ text }: State): string | undefined {
  const size = Math.round(String(new URLSearchParams({ text })).length / 1000);
  if (size < LARGE_FORM_KB) return undefined;
  return msg(
    'This game has grown to {0} kB, and many servers refuse a form of over 1,000 kB. Remove some pictures or clips, or ask your site’s developer to connect its media library.',
    [size],
  );
}
