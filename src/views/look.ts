import { isLight } from '../settings/colours.js';
import type { Settings } from '../settings/settings.js';
import { cssRule, skinCss } from '../settings/skins.js';

const inkOn = (colour?: string): string | undefined =>
  colour && (isLight(colour) ? '#000000' : '#ffffff');

/** By custom property. A colour that is not picked follows the one that it is seen against. */
function coloursOf(settings: Settings): Record<string, string | undefined> {
  const { backgroundColour: background, accentColour: accent, tileColour: tile } = settings;
  const tileText = settings.tileTextColour ?? inkOn(tile);
  // Light words would vanish on the usual yellow.
  const underWords = tileText && isLight(tileText) ? '#7a5200' : undefined;
  return {
    background,
    text: settings.textColour ?? inkOn(background),
    accent,
    'accent-text': settings.accentTextColour ?? inkOn(accent),
    board: settings.boardColour,
    tile,
    'tile-text': tileText,
    selected: settings.selectedColour ?? underWords,
    link: settings.linkColour,
  };
}

/** The page's rules for the element win over the skin, and the owner's colours over both. */
export function lookCss(settings: Settings): string {
  const { skin = 'none' } = settings;
  const colours = Object.entries(coloursOf(settings))
    .filter(([, colour]) => colour)
    .map(([name, colour]) => [`--llk-${name}`, `${colour} !important`]);
  // The id outweighs the game's own rules, as a page's `::part` does.
  const part = (name: string): string => `[part~=${name}]:not(#none)`;
  return [
    skin === 'none' ? '' : skinCss(skin, ':host', part),
    colours.length > 0 ? cssRule(':host', Object.fromEntries(colours)) : '',
  ].join('');
}
