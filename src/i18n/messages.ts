import type { PictureName } from '../tiles/sets.js';
import type { en } from './languages/en.js';

/** One text, or one for each plural category that the language needs. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type MessageKey = keyof typeof en;
export type Messages = Record<MessageKey, Message>;
export type PictureNames = Record<PictureName, string>;

/** An owner's own texts. `tile.apple` renames the built-in picture whose English name is apple. */
export type MessageOverrides = Partial<Messages & Record<`tile.${string}`, string>>;
