import { inPlace } from './descriptor.js';
import { readColour } from './colours.js';
import { oneOf } from './readers.js';
import { SKINS, type SkinName } from './skins.js';
import { refuse, wholeNumber } from './typed-text.js';

export const MAX_WIN_AFTER = 1000;
const TEXT = { maxLength: 5000 };
/** Room for a picture given as a `data:` address. */
const PICTURE = { maxLength: 2_000_000 };

/** The owner's own words keep their quotes, unlike a value that an editor has put them round. */
function readWords(value: unknown): string {
  return ['string', 'number'].includes(typeof value) ? String(value).trim() : refuse('text');
}

/** An address that is safe to link to. People leave out the `https://`. */
export function linkAddress(typed: string): string | undefined {
  const text = typed.trim();
  if (/^(https?:\/\/\S|mailto:|tel:|[/#?])/i.test(text)) return text;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u.test(text) ? `https://${text}` : undefined;
}

function readLink(value: unknown): string {
  const text = readWords(value instanceof URL ? value.href : value);
  return linkAddress(text) ? text : refuse('a web address, such as https://example.com/sale');
}

function readRound(value: unknown): number {
  const round = wholeNumber(value) as number;
  const isRound = Number.isInteger(round) && round >= 1 && round <= MAX_WIN_AFTER;
  return isRound ? round : refuse(`a whole number from 1 to ${MAX_WIN_AFTER}`);
}

/** The settings that make the game its owner's: the look, the logo, the heading and the reward. */
export const BRANDING = {
  /**
   * A ready-made look, in both themes.
   * @values none, candy, midnight, paper
   * @default none
   */
  skin: inPlace<SkinName | 'none'>(oneOf(['none', ...Object.keys(SKINS)])),
  /**
   * The frame, the menu and the screens.
   * @accepts a colour in hex or RGB
   * @default the skin's or the theme's
   */
  backgroundColour: inPlace<string>(readColour),
  /**
   * The text on them.
   * @accepts a colour in hex or RGB
   * @default black or white on your background
   */
  textColour: inPlace<string>(readColour),
  /**
   * The main button.
   * @accepts a colour in hex or RGB
   * @default the skin's or the theme's
   */
  accentColour: inPlace<string>(readColour),
  /**
   * The text on the main button.
   * @accepts a colour in hex or RGB
   * @default black or white on your accent
   */
  accentTextColour: inPlace<string>(readColour),
  /**
   * Behind the tiles.
   * @accepts a colour in hex or RGB
   * @default the skin's or the theme's
   */
  boardColour: inPlace<string>(readColour),
  /**
   * A tile.
   * @accepts a colour in hex or RGB
   * @default the skin's or the theme's
   */
  tileColour: inPlace<string>(readColour),
  /**
   * Words on a tile.
   * @accepts a colour in hex or RGB
   * @default black or white on your tile
   */
  tileTextColour: inPlace<string>(readColour),
  /**
   * The selected tile.
   * @accepts a colour in hex or RGB
   * @default yellow, or dark under light words
   */
  selectedColour: inPlace<string>(readColour),
  /**
   * The line of a match.
   * @accepts a colour in hex or RGB
   * @default the skin's or the theme's
   */
  linkColour: inPlace<string>(readColour),
  /**
   * The title of the start screen.
   * @accepts text up to 5,000 characters
   * @default the game's name
   */
  heading: inPlace<string>(readWords, TEXT),
  /**
   * Shown in the header and above the title, unless the `logo` slot is filled.
   * @accepts a picture's address
   * @default none
   */
  logo: inPlace<string>(readWords, PICTURE),
  /**
   * The name in the logo, for screen readers.
   * @accepts text up to 5,000 characters
   * @default none
   */
  logoAlt: inPlace<string>(readWords, TEXT),
  /**
   * The reward's message. It keeps its line breaks.
   * @accepts text up to 5,000 characters
   * @default none
   */
  winMessage: inPlace<string>(readWords, TEXT),
  /**
   * The reward's code, with a Copy button.
   * @accepts text up to 5,000 characters
   * @default none
   */
  winCoupon: inPlace<string>(readWords, TEXT),
  /**
   * The reward's link, which opens in a new tab.
   * @accepts a web address, a path from /, mailto: or tel:
   * @default none
   */
  winLink: inPlace<string>(readLink, TEXT),
  /**
   * The words of that link.
   * @accepts text up to 5,000 characters
   * @default its address
   */
  winLinkText: inPlace<string>(readWords, TEXT),
  /**
   * The round or level whose win earns the reward. A game with fewer gives it at its last.
   * @accepts a whole number from 1 to 1,000
   * @default 1; a lesson's end
   */
  winAfter: inPlace<number>(readRound),
};
