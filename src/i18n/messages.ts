import { isObject } from '../engine/json.js';
import type { PictureName } from '../tiles/sets.js';
import type { en } from './languages/en.js';

/** One text, or one for each plural category that the language needs. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type MessageKey = keyof typeof en;
export type Messages = Record<MessageKey, Message>;
export type PictureNames = Record<PictureName, string>;

/** An owner's own texts. `tile.apple` renames the built-in picture whose English name is apple. */
export type MessageOverrides = Partial<Messages & Record<`tile.${string}`, string>>;

const PLURAL_FORM = /^(zero|one|two|few|many|other)$/;

export function isMessage(message: unknown): message is Message {
  if (!isObject(message)) return typeof message === 'string';
  const isForm = ([form, text]: [string, unknown]): boolean =>
    PLURAL_FORM.test(form) && typeof text === 'string';
  return 'other' in message && Object.entries(message).every(isForm);
}

/** A language's texts as one object. `pictures` are keyed by their English names. */
export function withPictureNames(
  messages: Partial<Messages>,
  pictures: Record<string, string>,
): MessageOverrides {
  const names = Object.entries(pictures).map(([key, name]) => [`tile.${key}`, name]);
  return { ...messages, ...Object.fromEntries(names) };
}
