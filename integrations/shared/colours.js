// The owner's colours. The plugin's colours.php applies the same two tables on the server.
import { cssProperties } from './manifest.js';

const HEX = /^#([\da-f]{3}){1,2}$/i;

/** Above this luminance, black contrasts more with a colour than white does. */
const MID_LUMINANCE = 0.179;

/** The colour settings: `accent-colour` sets the property `--llk-accent`. */
export const COLOURS = cssProperties
  .filter(({ description }) => /^The (colour|background)\b/.test(description))
  .map(({ name, description }) => ({
    name: `${name.replace('--llk-', '')}-colour`,
    property: name,
    description,
  }));

/** A colour that is not picked follows another, by whether that one is light or dark. */
export const FOLLOWERS = [
  { name: 'text-colour', follows: 'background-colour', light: '#000', dark: '#fff' },
  { name: 'accent-text-colour', follows: 'accent-colour', light: '#000', dark: '#fff' },
  { name: 'tile-text-colour', follows: 'tile-colour', light: '#000', dark: '#fff' },
  // Light words would vanish on the usual yellow.
  { name: 'selected-colour', follows: 'tile-text-colour', light: '#7a5200' },
];

export const isHex = (text) => HEX.test(text);

/** `#abc` is `#aabbcc`. */
export const longHex = (hex) => (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex);

/** By WCAG's relative luminance. */
function shadeOf(hex) {
  const [red, green, blue] = longHex(hex)
    .match(/\w\w/g)
    .map((digits) => parseInt(digits, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MID_LUMINANCE ? 'light' : 'dark';
}

/** The `style` attribute for the hex colours in `settings`, and for those that follow them. */
export function colourStyle(settings) {
  const colours = Object.fromEntries(Object.entries(settings).filter(([, text]) => isHex(text)));
  for (const { name, follows, ...byShade } of FOLLOWERS) {
    if (colours[follows]) colours[name] ??= byShade[shadeOf(colours[follows])];
  }
  return COLOURS.filter(({ name }) => colours[name])
    .map(({ name, property }) => `${property}: ${colours[name]}`)
    .join('; ');
}

/** The messages for the colours that are not hex, by name. */
export function colourErrors(settings) {
  const refused = COLOURS.filter(({ name }) => name in settings && !isHex(settings[name]));
  return Object.fromEntries(
    refused.map(({ name }) => [
      name,
      `${name} is "${settings[name]}"; expected a hex colour, such as #1f5f4f.`,
    ]),
  );
}
