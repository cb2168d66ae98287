import type { Message } from '../i18n/messages.js';

/**
 * For a language with many plural forms. The function that it returns makes them all from one
 * text, in which `[a/b/c]` holds the words that differ, in the order of `categories`.
 */
export function pluralForms(...categories: Intl.LDMLPluralRule[]): (text: string) => Message {
  const form = (text: string, index: number): string =>
    text.replace(/\[(.*?)\]/g, (_, words: string) => words.split('/')[index]);
  return (text) =>
    Object.fromEntries(categories.map((name, index) => [name, form(text, index)])) as Message;
}
