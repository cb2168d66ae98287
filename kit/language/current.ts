// The one language that a page speaks to its owner. Word things while rendering, since it can change.
import { addTranslations, translatorFor, type Translations, type Values } from './owners.js';

let [current, wanted] = ['en', 'en'];
let translate = translatorFor(current);
const listeners = new Set<() => void>();

/** The tag of the language that is spoken now. */
export const language = (): string => current;

/** `msg('Row {0}', [number])`. `npm run translations` finds each text that is written in a call. */
export const msg = (english: string, values?: Values): string => translate(english, values);

/** The wording that suits a count: `counted(n, msg('{0} row', [n]), msg('{0} rows', [n]))`. */
export function counted(count: number, one: string, other: string): string {
  return new Intl.PluralRules(current).select(count) === 'one' ? one : other;
}

/** A number that may reach the thousands, as the owner writes it. `msg` does this to its values. */
export const digits = (number: number): string => number.toLocaleString(current);

/** A sentence with markup in it: weave(msg('Press {key} now.'), { key: html`<kbd>…</kbd>` }). */
export function weave(sentence: string, parts: Record<string, unknown>): unknown[] {
  return sentence.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? parts[piece] : piece));
}

/** Returns what stops listening. */
export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Changes to one of `LANGUAGES`. `load` fetches the files of translations/ that the caller needs. If
 * it fails, or a later call comes first, the language stays.
 */
export async function speak(
  tag: string,
  load: (tag: string) => Promise<Translations>[],
): Promise<void> {
  wanted = tag;
  const parts = await Promise.all(tag === 'en' ? [] : load(tag)).catch(() => undefined);
  if (!parts || wanted !== tag) return;
  for (const part of parts) addTranslations(tag, part);
  [current, translate] = [tag, translatorFor(tag)];
  for (const listener of [...listeners]) listener();
}
