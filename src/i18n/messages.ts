import { isObject } from '../engine/json.js';
import type { PictureName } from '../tiles/sets.js';
import type { en, published } from './languages/en.js';

/** One text, or one for each plural category that the language needs. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type MessageKey = keyof typeof en;
export type Messages = Record<MessageKey, Message>;
export type PictureNames = Record<PictureName, string>;
export type PublishedTexts = typeof published;

export interface MahjongNames {
  /** `#` stands for the number. */
  suits: Record<'dots' | 'bamboo' | 'characters', string>;
  /** One to nine, between spaces, where they are not written as digits. */
  numbers?: string;
  /** By their English names. */
  others: Record<string, string>;
}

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

/** The names of the mahjong tiles as messages. */
export function mahjongMessages({ suits, numbers, others }: MahjongNames): MessageOverrides {
  const suited = Object.entries(suits).flatMap(([suit, text]) =>
    (numbers?.split(' ') ?? [...'123456789']).map((number, index) => [
      `${index + 1} of ${suit}`,
      text.replace('#', number),
    ]),
  );
  return withPictureNames({}, { ...Object.fromEntries(suited), ...others });
}
