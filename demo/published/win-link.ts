// The owner's link on the winning screen.
import type { Texts } from './texts.js';

const winLinkOf = (game: Element): HTMLAnchorElement | null => game.querySelector('[slot=win] a');

function line(text: string, css: string, dir = 'auto'): HTMLElement {
  const element = Object.assign(document.createElement('div'), { textContent: text, dir });
  element.style.cssText = `margin-top:.3em;font-size:.85em;overflow-wrap:anywhere;${css}`;
  return element;
}

/** A frame may forbid new tabs, and does not tell. So in one, a press also shows the address. */
export function offerAddress(game: Element, texts: Texts): void {
  const link = winLinkOf(game);
  if (!link || window.top === window) return;
  const address = line(
    link.href,
    'font-weight:bold;-webkit-user-select:all;user-select:all',
    'ltr',
  );
  const offer = Object.assign(document.createElement('div'), { role: 'alert' });
  offer.append(line(texts.copyAddress, ''), address);
  link.addEventListener('click', () => {
    link.parentElement!.append(offer);
    getSelection()?.selectAllChildren(address);
    offer.scrollIntoView({ block: 'nearest' });
  });
}

/** For a game from a stranger, whose link may read as one site and lead to another. */
export function showDestination(game: Element): void {
  const link = winLinkOf(game);
  if (!link || link.textContent.split('/')[0] === link.host) return;
  link.after(line(link.host || link.href, '', 'ltr'));
}
