// The script of an example's page. The game follows the page's language, given its pack.
import { language, onLanguageChange } from '../../kit/language/index.js';
import { translatePage } from './page.js';

onLanguageChange(() => {
  if (language() === 'en') return;
  const src = `../languages/${language()}.js`;
  document.head.append(Object.assign(document.createElement('script'), { src }));
});

void translatePage();
