import { COLOURS, colourStyle } from './colours.js';

/** The example skins: each is a file in demo/skins, and the class `skin-NAME`. */
export const SKINS = ['candy', 'midnight', 'paper'];

/** Holds the game's place until the script has loaded. */
export const NO_SHIFT_CSS =
  'lian-lian-kan:not(:defined){display:block;width:100%;aspect-ratio:9/16;min-height:300px;max-height:min(680px,92svh)}';

/** Settings as `[attribute, value]` pairs. The skin becomes `class`, and the colours `style`. */
export function toAttributes({ skin, ...settings }) {
  const style = colourStyle(settings);
  return Object.entries({
    ...settings,
    ...(SKINS.includes(skin) && { class: `skin-${skin}` }),
    ...(style && { style }),
  }).filter(([name]) => !COLOURS.some((colour) => colour.name === name));
}
