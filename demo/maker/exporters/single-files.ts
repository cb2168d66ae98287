import { scriptsFor } from '../../../kit/settings/index.js';
import { settingsOf, type MadeGame } from '../../published/game.js';
import { gameTag, holder } from '../../published/markup.js';
import { hash } from '../../published/hash.js';
import { runtimeFor, textOf } from '../page/files.js';
import { gamePage } from '../page/page.js';
import { fileName, type Download } from './download.js';

export function gameFile(game: MadeGame): Download {
  return { name: fileName(game, '.html'), type: 'text/html', content: gamePage(game) };
}

/** With no title, it must still replace neither the element's own script nor another game. */
export function scriptName(game: MadeGame): string {
  const name = fileName(game, '.js');
  return name === 'lian-lian-kan.js' ? `my-game-${hash(JSON.stringify(game), 4)}.js` : name;
}

/** A script that puts the game where its own tag stands. */
export function scriptFile(game: MadeGame): Download {
  const settings = settingsOf(game);
  const markup = holder('div', game, gameTag(settings));
  const content = [...scriptsFor(settings).map(textOf), runtimeFor(settings, markup)].join('\n');
  return { name: scriptName(game), type: 'text/javascript', content };
}
