// What a made game has on its page beside the element. Every route runs this, and the embed code
// carries it, so it imports no library.
import type { LianLianKan } from 'lian-lian-kan';
import type { Texts } from './texts.js';
import { fillFrame } from './fill-frame.js';
import { runClass } from './class/class.js';
import { begunKeys, claim, linkKeys } from './class/unclaimed.js';
import { NO_GAME } from './result-line.js';
import { HAND_IN, HOLDER } from './holder.js';

/** A page can have several copies of this script, so the mark is in the DOM. */
const STARTED = 'data-llk-started';

function whenParsed(act: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', act);
  else act();
}

/** No friend can open a link to a file on this device. */
function withholdFileLinks(game: LianLianKan): void {
  if (location.protocol === 'file:' && !/^https?:/i.test(game.shareUrl ?? '')) game.share = false;
}

async function startGame(holder: HTMLElement, tag: LianLianKan, texts: Texts): Promise<void> {
  holder.setAttribute(STARTED, '');
  if (holder.localName !== 'main') whenParsed(() => fillFrame(holder));
  await customElements.whenDefined(tag.localName);
  const list = holder.getAttribute(HAND_IN);
  if (!list) {
    withholdFileLinks(tag);
    return claim(tag, begunKeys(tag.storageKey ? linkKeys(tag.storageKey) : []));
  }
  const { id, title } = JSON.parse(holder.getAttribute(HOLDER)!);
  const lesson = { game: id || NO_GAME, list };
  await runClass({
    tag,
    title: title.trim() || texts.untitled,
    lesson,
    texts,
    dress: withholdFileLinks,
  });
}

/** Starts the made games on the page that are in one of these languages. */
export function start(languages: Record<string, Texts>): void {
  for (const holder of document.querySelectorAll<HTMLElement>(`[${HOLDER}]:not([${STARTED}])`)) {
    const game = holder.querySelector('lian-lian-kan');
    if (game && holder.lang in languages) void startGame(holder, game, languages[holder.lang]);
  }
}

/** Puts a game where the running script stands, or at the end if that is not in the body. */
export function put(languages: Record<string, Texts>, markup: string): void {
  const script = document.currentScript;
  if (script?.closest('body')) {
    script.insertAdjacentHTML('afterend', markup);
    return start(languages);
  }
  whenParsed(() => {
    document.body.insertAdjacentHTML('beforeend', markup);
    start(languages);
  });
}
