import type { Settings } from '../../../kit/settings/index.js';

/** Keeps a live game in `container`, and returns the function that shows settings in it. */
export function createPreview(
  container: HTMLElement,
  onFailedPicture: (address: string) => void,
): (settings: Settings) => void {
  const game = container.ownerDocument.createElement('lian-lian-kan');

  container.addEventListener('configerror', (event) => {
    const { attribute, value } = (event as CustomEvent<Record<string, string>>).detail;
    // A list that is refused comes with its whole text, and `check` has a message for that.
    if (attribute === 'tiles' && value !== game.getAttribute('tiles')) onFailedPicture(value);
  });

  return (settings) => {
    const wanted = new Map(Object.entries(settings));
    for (const name of game.getAttributeNames()) if (!wanted.has(name)) game.removeAttribute(name);
    for (const [name, value] of wanted) game.setAttribute(name, value);
    if (!game.isConnected) container.replaceChildren(game);
  };
}
