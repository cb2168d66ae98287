// What "My games" shows of a game. It is stored apart, so that the list reads no photos.
import { kindName, type Design, type Kind } from '../design/design.js';
import { language, msg } from '../../../kit/language/index.js';

/** A stored format: it can only grow. */
export interface Entry {
  /** The game's, for as long as it lives. */
  id: string;
  /** New with every save. */
  version: string;
  changedAt: number;
  /** When it was last renamed, deleted or brought back. */
  labelledAt?: number;
  /** It came from an export, and has not been changed since. */
  isReopened?: boolean;
  /** From Rename. Players never see it. */
  name: string;
  isDeleted: boolean;
  kind: Kind;
  title: string;
  /** Of the owner's own pictures or rows. */
  count: number;
  /** The first few of them. */
  tiles: { text: string; src?: string }[];
  colour?: string;
  tileSet?: string;
  hostedAt?: string;
}

const SHOWN_TILES = 3;
const SHOWN_LETTERS = 30;

function ownTiles({ photos, table }: Design): Entry['tiles'] {
  if (!table) return photos.map(({ name, src }) => ({ text: name, src }));
  const column = table.roles.indexOf('face');
  return table.rows
    .filter(({ kind }) => kind === 'entry')
    .map(({ cells, pictures }) => ({ text: cells[column] ?? '', src: pictures?.face }));
}

export function summaryOf(design: Design): Omit<Entry, keyof Label | 'version'> {
  const { id, kind, title, settings, hostedAt } = design;
  const own = ownTiles(design);
  const tiles = own.slice(0, SHOWN_TILES).map(({ text, src }) => ({
    text: [...text.trim()].slice(0, SHOWN_LETTERS).join(''),
    // Showing the list must ask no other site for anything.
    ...(src?.startsWith('data:') && { src }),
  }));
  const { 'board-colour': colour, 'tile-set': tileSet } = settings;
  return { id, kind, title, count: own.length, tiles, colour, tileSet, hostedAt };
}

/** What a game has beside its design. */
export type Label = Pick<Entry, 'name' | 'isDeleted' | 'changedAt' | 'labelledAt' | 'isReopened'>;

/** A game with neither a name nor a title goes by its first words. */
export function nameOf({ name, title, kind, tiles }: Entry): string {
  const words = tiles.map(({ text }) => text).filter(Boolean);
  const list = new Intl.ListFormat(language(), { type: 'conjunction', style: 'narrow' });
  return name || title.trim() || list.format(words) || kindName(kind);
}

/** A name for a copy, which none of `others` has. */
export function copyName(entry: Entry, others: Entry[]): string {
  const name = nameOf(entry);
  const taken = new Set(others.map(nameOf));
  let copy = msg('{0} (copy)', [name]);
  for (let number = 2; taken.has(copy); number++) copy = msg('{0} (copy {1})', [name, number]);
  return copy;
}
