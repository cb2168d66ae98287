// For languages with many plural forms, which are all made from one text: `[a/b/c]` holds the words
// that differ, in the order of the categories. The marks let a bundle drop texts that it does not use.
import type { Message } from './messages.js';

function forms(text: string, categories: Intl.LDMLPluralRule[]): Message {
  const form = (index: number): string =>
    text.replace(/\[(.*?)\]/g, (_, words: string) => words.split('/')[index]);
  return Object.fromEntries(categories.map((name, index) => [name, form(index)])) as Message;
}

/* @__NO_SIDE_EFFECTS__ */
export function withDual(text: string): Message {
  return forms(text, ['one', 'two', 'other']);
}

/* @__NO_SIDE_EFFECTS__ */
export function withFewAndMany(text: string): Message {
  return forms(text, ['one', 'few', 'many', 'other']);
}

/* @__NO_SIDE_EFFECTS__ */
export function withEveryForm(text: string): Message {
  return forms(text, ['zero', 'one', 'two', 'few', 'many', 'other']);
}
