import { refuse } from './typed-text.js';

/** Above this luminance, black contrasts more with a colour than white does. */
const MID_LUMINANCE = 0.179;

/** The colour as `#0b2545`, from hex or RGB as people copy it out of a brand guide. */
export function hexOf(typed: string): string | undefined {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/["'“”‘’;\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const [, hex] = /^(?:# ?|0x)?([\da-f]{3}|[\da-f]{6}(?:ff)?)$/.exec(text) ?? [];
  if (hex) return `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex.slice(0, 6)}`;
  const rgb = /^(?:rgb ?)?\(? ?(\d+)[ ,]+(\d+)[ ,]+(\d+) ?\)?$/.exec(text);
  const bytes = rgb?.slice(1).map(Number);
  if (!bytes || bytes.some((byte) => byte > 255)) return undefined;
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function readColour(value: unknown): string {
  return (typeof value === 'string' && hexOf(value)) || refuse('a colour, such as #1f5f4f');
}

/** By WCAG's relative luminance. */
export function isLight(hex: string): boolean {
  const [red, green, blue] = hex
    .match(/\w\w/g)!
    .map((digits) => parseInt(digits, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MID_LUMINANCE;
}
