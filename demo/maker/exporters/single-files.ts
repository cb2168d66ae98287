import { strToU8, zipSync } from 'fflate';
import { scriptsFor } from '../../../kit/settings/index.js';
import { settingsOf, type MadeGame } from '../../published/game.js';
import { gameTag, holder } from '../../published/markup.js';
import { runtimeFor, textOf } from '../page/files.js';
import { gamePage } from '../page/page.js';
import { fileName, type Download } from './download.js';

export function gameFile(game: MadeGame): Download {
  return { name: fileName(game, '.html'), type: 'text/html', content: gamePage(game) };
}

/** What a static host takes: a folder whose page is index.html. */
export function siteZip(game: MadeGame): Download {
  const content = zipSync({ 'index.html': strToU8(gamePage(game)) });
  return { name: fileName(game, '-site.zip'), type: 'application/zip', content };
}

/** A page names this file, so it stays the same whatever is changed in the game. */
export const scriptName = ({ id }: MadeGame): string => `game-${id}.js`;

/** A script that puts the game where its own tag stands. */
export function scriptFile(game: MadeGame): Download {
  const settings = settingsOf(game);
  const markup = holder('div', game, gameTag(settings));
  const content = [...scriptsFor(settings).map(textOf), runtimeFor(settings, markup)].join('\n');
  return { name: scriptName(game), type: 'text/javascript', content };
}
