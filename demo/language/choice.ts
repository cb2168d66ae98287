// Which language the site speaks: the one that was chosen here, or else the browser's.
import { languageFor, speak, type Translations } from '../../kit/language/index.js';

const KEY = 'lian-lian-kan-language';

const FILES = import.meta.glob<Translations>('../../translations/{kit,editor,site}/*.json', {
  import: 'default',
});

const load = (tag: string): Promise<Translations>[] =>
  Object.keys(FILES)
    .filter((path) => path.endsWith(`/${tag}.json`))
    .map((path) => FILES[path]());

function recall(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function speakAsBefore(): Promise<void> {
  return speak([recall(), ...navigator.languages].map(languageFor).find(Boolean) ?? 'en', load);
}

export function choose(tag: string): Promise<void> {
  try {
    localStorage.setItem(KEY, tag);
  } catch {
    // It then lasts until a reload.
  }
  return speak(tag, load);
}
