// Written by `npm run translations`.
import zhHans from '../../translations/kit/zh-Hans.json' with { type: 'json' };
import zhHant from '../../translations/kit/zh-Hant.json' with { type: 'json' };
import ja from '../../translations/kit/ja.json' with { type: 'json' };
import es from '../../translations/kit/es.json' with { type: 'json' };
import pt from '../../translations/kit/pt.json' with { type: 'json' };
import fr from '../../translations/kit/fr.json' with { type: 'json' };
import de from '../../translations/kit/de.json' with { type: 'json' };
import { addTranslations } from '../language/index.js';

/** The package carries every language. The maker and the block load only the one in use. */
export function addEveryLanguage(): void {
  const all = { 'zh-Hans': zhHans, 'zh-Hant': zhHant, ja, es, pt, fr, de };
  for (const [language, texts] of Object.entries(all)) addTranslations(language, texts);
}
