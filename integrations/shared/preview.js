import { colourErrors } from './colours.js';
import { toAttributes } from './look.js';

/**
 * Keeps a live game in `container`, and returns the function that shows settings in it.
 * `onErrors` gets the messages for the values that are refused, by setting.
 */
export function createPreview(container, onErrors) {
  let game;
  let errors = {};
  let badColours = {};
  const report = () => onErrors({ ...errors, ...badColours });

  container.addEventListener('configerror', ({ detail }) => {
    errors = { ...errors, [detail.attribute]: detail.message };
    report();
  });

  return (settings) => {
    // A game reports a fault once and never withdraws it, so a new one tells which still stand.
    if (!game || Object.keys(errors).length > 0) {
      game = container.ownerDocument.createElement('lian-lian-kan');
      errors = {};
    }
    badColours = colourErrors(settings);
    report();
    const wanted = new Map(toAttributes(settings));
    for (const name of game.getAttributeNames()) if (!wanted.has(name)) game.removeAttribute(name);
    for (const [name, value] of wanted) game.setAttribute(name, value);
    if (!game.isConnected) container.replaceChildren(game);
  };
}
