import { language, LANGUAGES, msg, nameOf, onLanguageChange } from '../../kit/language/index.js';
import { choose } from './choice.js';

/** A list beside a globe, with each language in its own words, so that nobody needs English. */
export function languageSwitch(): HTMLElement {
  const list = document.createElement('select');
  for (const lang of LANGUAGES) list.add(Object.assign(new Option(nameOf(lang), lang), { lang }));
  const globe = Object.assign(document.createElement('label'), { className: 'language' });

  function show(): void {
    list.value = language();
    list.setAttribute('aria-label', msg('Language of this site'));
  }

  list.addEventListener('change', () => choose(list.value).then(show));
  onLanguageChange(show);
  show();
  globe.append(list);
  return globe;
}
