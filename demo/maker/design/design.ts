import type { Settings } from '../../../kit/settings/index.js';
import type { Table } from '../../../kit/lists/index.js';
import type { Kind } from '../../published/game.js';
import { msg } from '../../../kit/language/index.js';

export { KINDS, type Kind } from '../../published/game.js';

/** A square of a picture. `x` and `y` run from 0 to 1 over the room that it has to move in. */
export interface Crop {
  zoom: number;
  x: number;
  y: number;
}

export interface Photo {
  name: string;
  /** What the tile shows. */
  src: string;
  /** The whole picture, large enough to crop again. It is never published. */
  original: string;
  /** Without one, the whole picture is fitted into the tile. */
  crop?: Crop;
}

/** One game as its owner has made it. Plain data, never mutated. */
export interface Design {
  id: string;
  kind: Kind;
  title: string;
  settings: Settings;
  passMark: string;
  /** The owner's own. While there are none, samples stand in. */
  photos: Photo[];
  /** The owner's own. While there is none, a sample stands in. */
  table?: Table;
  /** The board that the owner painted, kept while another shape is chosen. */
  painting?: string;
  /** Whether players' progress is kept. Without it, `remembers` in to-settings.ts decides. */
  remembers?: boolean;
  /** Whether a lesson's last screen has "Hand in". It has, unless this is false. */
  handIn?: boolean;
  /** Where the owner has put the game's file, as typed. */
  hostedAt?: string;
  /** The pictures' names that the owner has agreed to publish. */
  approvedNames?: string[];
}

export function kindName(kind: Kind): string {
  return { classic: msg('Classic game'), pictures: msg('My pictures'), lesson: msg('Word lesson') }[
    kind
  ];
}

/** A picture's name comes from its file, and may be a person's. */
export const unapprovedNames = ({ photos, approvedNames = [] }: Design): string[] =>
  photos.map(({ name }) => name).filter((name) => name.trim() && !approvedNames.includes(name));

export const MAX_PHOTOS = 100;

/** Whether a switch, or a setting such as `levels` that can be one, is in use. */
export const isOn = (value = 'off'): boolean => !/^(off|false|no|0)$/i.test(value.trim());

export const DEFAULT_PASS_MARK = 80;

/** The pass mark as a percentage, or `undefined` if it is none. */
export function readPassMark(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace('%', '').trim();
  if (text === '') return DEFAULT_PASS_MARK;
  return /^\d+$/.test(text) && Number(text) <= 100 ? Number(text) : undefined;
}
