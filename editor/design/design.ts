import { languageFor, msg } from '../../kit/language/index.js';
import type { Table } from '../../kit/lists/index.js';
import type { Settings } from '../../kit/settings/index.js';
import type { Kind } from './kinds.js';

export { KINDS, type Kind } from './kinds.js';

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
  kind: Kind;
  title: string;
  settings: Settings;
  /** The owner's own. While there are none, samples stand in. */
  photos: Photo[];
  /** The owner's own. While there is none, a sample stands in. */
  table?: Table;
  /** What has been typed for a lesson that is given out, and is in no list yet. */
  typed?: string;
  /** The board that the owner painted, kept while another shape is chosen. */
  painting?: string;
  /** That of the page, for a game that follows its page. Any other is English unless it is set. */
  pageLanguage?: string;
}

/** Which of the owners' languages the game speaks. English stands in for any other. */
export const languageOf = ({ settings, pageLanguage = 'en' }: Design): string =>
  languageFor(settings.lang ?? pageLanguage) ?? 'en';

export function kindName(kind: Kind): string {
  return { classic: msg('Classic game'), pictures: msg('My pictures'), lesson: msg('Word lesson') }[
    kind
  ];
}

export const MAX_PHOTOS = 100;

/** Whether a switch, or a setting such as `levels` that can be one, is in use. */
export const isOn = (value = 'off'): boolean => !/^(off|false|no|0)$/i.test(value.trim());
