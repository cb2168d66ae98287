import { language, languageFor } from '../../../kit/language/index.js';
import { COLOURS, withSettings, type Settings } from '../../../kit/settings/index.js';
import { newId } from '../../published/id.js';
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
  return { id: newId(), kind, title: '', settings, passMark: '', photos: [] };
}

/** Another game, which shares no save, result or address with this one. */
export function copyOf(design: Design, id = newId()): Design {
  const remembers = design.settings['storage-key'] ? true : design.remembers;
  const settings = withSettings(design.settings, { 'storage-key': '' });
  return { ...design, id, settings, remembers, hostedAt: undefined };
}

/** A lesson that runs and looks like this one, with a list of its own. */
export function lessonLike(design: Design, content?: Pick<Design, 'title' | 'table'>): Design {
  const copy = copyOf(design);
  const settings = withSettings(copy.settings, { bookmark: '' });
  return { ...copy, settings, title: '', table: undefined, typed: undefined, ...content };
}
