import { language, msg, onLanguageChange } from '../../kit/language/index.js';
import { speakAsBefore } from './choice.js';
import { findTexts } from './page-texts.js';
import { languageSwitch } from './switch.js';

/** Gives the page its switch, and keeps it in the visitor's language. */
export function translatePage(): Promise<void> {
  const texts = findTexts(document.documentElement);
  document.querySelector('.masthead nav')?.append(languageSwitch());
  onLanguageChange(() => {
    const translate = msg;
    document.documentElement.lang = language();
    for (const { english, show } of texts) show(translate(english));
  });
  return speakAsBefore();
}
