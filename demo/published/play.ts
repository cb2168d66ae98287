// The page that a link opens. What follows the `#` is a stranger's input.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { linkAddress, scriptsFor, type Settings } from '../../kit/settings/index.js';
import { isLesson, settingsOf, titleOf, type MadeGame } from './game.js';
import { findRoute, readRoute } from './link.js';
import { gameTag, holder } from './markup.js';
import { languageOf, TEXTS, type Texts } from './texts.js';
import { start } from './runtime.js';
import { noteLink } from './class/unclaimed.js';
import { idInKey, keyFor } from './id.js';

const route = findRoute(location.hash);

function load(path: string): Promise<unknown> {
  const file = Object.assign(document.createElement('script'), { src: path });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(file, { onload, onerror }));
  });
}

/** A stranger's link may read as one site and lead to another, so its words name where it leads. */
function honestLinkText({ 'win-link': typed = '', 'win-link-text': words }: Settings): string {
  const address = linkAddress(typed);
  if (!address) return '';
  const { host, href } = Object.assign(document.createElement('a'), { href: address });
  const shown = words ?? typed;
  return shown.split('/')[0] === host ? shown : `${shown}\n${host || href}`;
}

/** All links share this page's storage, so a link reaches only the save of its own game. */
function keyHere(game: MadeGame): string {
  const given = game.settings['storage-key'];
  if (!given || game.id) return given ? keyFor(game) : '';
  // A link of version 1 had a save of its own. Only a lesson's had anything like an id.
  const own = `link-${bytesToHex(sha256(utf8ToBytes(route.packed)))}`;
  if (!isLesson(game) || !idInKey(given)) return own;
  noteLink(given, own);
  return given;
}

function settingsHere(game: MadeGame): Settings {
  const isHosted = location.protocol !== 'file:';
  return settingsOf(game, {
    'storage-key': keyHere(game),
    'win-link-text': honestLinkText(game.settings),
    'share-url': isHosted ? location.href.split('#')[0] + route.hash : '',
  });
}

async function play(game: MadeGame): Promise<void> {
  const settings = settingsHere(game);
  document.title = titleOf(game);
  document.documentElement.lang = languageOf(settings);
  await Promise.all(scriptsFor(settings).map(load));
  document.body.innerHTML = holder('main', game, gameTag(settings));
  start(TEXTS);
}

function apologise(text: keyof Texts): void {
  const isNamed = Object.hasOwn(TEXTS, route.language);
  const lang = isNamed ? route.language : languageOf({ lang: navigator.language });
  document.documentElement.lang = lang;
  document.body.innerHTML = '<main><p role="alert" dir="auto"></p></main>';
  document.querySelector('p')!.textContent = TEXTS[lang][text];
}

readRoute(route).then(
  (game) => play(game).catch(() => apologise('notLoaded')),
  () => apologise('damagedLink'),
);

// A browser loads no new page for another link that differs only after the `#`.
addEventListener('hashchange', () => {
  if (findRoute(location.hash).hash !== route.hash) location.reload();
});
