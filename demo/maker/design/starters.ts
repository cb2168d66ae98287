import { language, languageFor } from '../../../kit/language/index.js';
import { COLOURS, withSettings, type Settings } from '../../../kit/settings/index.js';
import type { Design, Kind } from './design.js';

const STARTING_SETTINGS: Record<Kind, Settings> = {
  classic: {},
  pictures: { rows: '6', columns: '6' },
  lesson: { lesson: 'on' },
};

/** What belongs to the owner more than to one game. */
const BRAND = [...COLOURS, 'logo', 'logo-alt', 'theme', 'skin'];

/** The maker's, unless the owner makes games in one that the maker does not speak. */
function languageAfter(earlier = 'en'): string {
  if (!languageFor(earlier)) return earlier;
  return language() === 'en' ? '' : language();
}

/** A good game of this kind, in the colours and with the logo of `earlier`. */
export function starter(kind: Kind, earlier?: Design): Design {
  const brand = Object.fromEntries(BRAND.map((name) => [name, earlier?.settings[name]]));
  const settings = withSettings(STARTING_SETTINGS[kind], {
    ...brand,
    lang: languageAfter(earlier?.settings.lang),
  });
  return { kind, title: '', settings, passMark: '', photos: [] };
}
