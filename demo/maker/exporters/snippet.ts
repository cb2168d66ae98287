// The exports that are a few lines, with the scripts somewhere else.
import { strToU8, zipSync } from 'fflate';
import {
  LOADER,
  PLACEHOLDER_CSS,
  scriptsFor,
  shortcode,
  type Settings,
} from '../../../kit/settings/index.js';
import { settingsOf, type MadeGame } from '../../published/game.js';
import { attribute, gameTag, holder } from '../../published/markup.js';
import { RUNTIME_PATH } from '../../published/script.js';
import { textOf } from '../page/files.js';
import { htmlPage } from '../page/page.js';
import { fileName, type Download } from './download.js';
import { extractMedia } from './media-files.js';

const scriptTag = (address: string): string =>
  `<script ${attribute('src', address)} defer></script>`;

/** The tag, and what loads its files from the folder at `site`. */
function linesFor(settings: Settings, site: string): string[] {
  return [`<style>${PLACEHOLDER_CSS}</style>`, gameTag(settings), scriptTag(site + LOADER)];
}

/** It loads its scripts from the maker's site at this address. */
export function shortCode(game: MadeGame, site: string): string {
  return holder('div', game, ...linesFor(settingsOf(game), site), scriptTag(site + RUNTIME_PATH));
}

/** For a page that has the files of `snippetFiles` beside it. */
export function snippet(game: MadeGame): string {
  return linesFor(settingsOf(extractMedia(game).game), '').join('\n');
}

/** The snippet's files, and a page that shows it at work under a name that no site has in use. */
export function snippetFiles(game: MadeGame): Download {
  const texts = [
    [fileName(game, '-example.html'), htmlPage(game, '', snippet(game))],
    ...[LOADER, ...scriptsFor(game.settings)].map((path) => [path, textOf(path)]),
  ];
  const content = zipSync({
    ...Object.fromEntries(texts.map(([path, text]) => [path, strToU8(text)])),
    ...extractMedia(game).media,
  });
  return { name: fileName(game, '-files.zip'), type: 'application/zip', content };
}

export const wordpressShortcode = (game: MadeGame): string => shortcode(settingsOf(game));
