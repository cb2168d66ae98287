import { isObject, toJson } from '../engine/json.js';
import { readDrawing } from '../engine/layout.js';
import { isShape } from '../engine/shapes.js';
import { tileSetNames } from '../tiles/tile-sets.js';
import type { Reader } from './descriptor.js';
import { json, keyword, plain, refuse, seconds, switchState, unwrap } from './typed-text.js';

export const DAILY = 'daily';

export function oneOf(names: readonly string[]): Reader {
  return (value) =>
    names.find((name) => name === keyword(value)) ?? refuse(`one of ${names.join(', ')}`);
}

export function readSwitch(value: unknown): boolean {
  return switchState(value) ?? refuse('on or off');
}

export function readTimeLimit(value: unknown): unknown {
  const limit = typeof value === 'string' ? seconds(value) : value;
  if (Number.isNaN(limit)) refuse('a time up to a day, such as 90, 90s, 2m or 2:30, or none');
  return limit;
}

export function readSeed(value: unknown): unknown {
  if (typeof value !== 'string') return Number.isFinite(value) ? String(value) : value;
  if (plain(value) === DAILY) return DAILY;
  // Full-width letters and digits are a keyboard's mode; in other text they are the writer's choice.
  const seed = unwrap(value);
  return /^[ -~\u3000\uff01-\uff5e]*$/.test(seed) ? seed.normalize('NFKC') : seed;
}

export function readLayout(value: unknown): unknown {
  if (isShape(keyword(value))) return keyword(value);
  const drawing = Array.isArray(value) ? value.join('/') : value;
  if (typeof drawing !== 'string') return drawing;
  const rows = unwrap(drawing)
    .normalize('NFKC')
    .replace(/。/g, '.')
    .replace(/[\v\u2028]/g, '/');
  return readDrawing(rows).join('/');
}

export function readText(maxLength: number): Reader {
  return (value) => {
    const text =
      typeof value === 'string' || typeof value === 'number' ? unwrap(String(value)) : '';
    if (text && text.length <= maxLength) return text;
    return refuse(`up to ${maxLength} characters`, { reason: 'tooLong', max: maxLength });
  };
}

/** Our own pack may come at any time. Another set must have been added. */
export function readTileSet(value: unknown): unknown {
  return oneOf([...new Set([...tileSetNames(), 'mahjong'])])(value);
}

const SPEAK = ['off', 'first', 'second', 'both'] as const;
export type Speak = (typeof SPEAK)[number];

export function readSpeak(value: unknown): unknown {
  const isOn = switchState(value);
  return isOn === undefined ? oneOf(SPEAK)(value) : isOn ? 'both' : 'off';
}

/** One or two tags, as `es, en`. */
export function readLanguageTags(value: unknown): string {
  const text = Array.isArray(value) ? value.slice(0, 3).join() : value;
  const tags =
    typeof text === 'string'
      ? plain(text)
          .replace(/_/g, '-')
          .match(/[^\s,;、/="'[\]]+/g)
      : null;
  try {
    if (tags && tags.length <= 2 && tags.every((tag) => /^[a-z]{2,3}(-|$)/.test(tag))) {
      return tags.map((tag) => new Intl.Locale(tag)).join(', ');
    }
  } catch {
    // Refused below.
  }
  return refuse('one or two language tags, such as es, en');
}

export function readShareUrl(value: unknown): string {
  const text = typeof value === 'string' || value instanceof URL ? unwrap(String(value)) : '';
  // People leave out the scheme, as they do in an address bar.
  const address = /^[\w-]+(\.[\w-]+)*\.(?!(html?|php|aspx?)\b)[a-z]{2,}([/?#]|$)/i.test(text)
    ? `https://${text}`
    : text;
  const isUsable = /^(https?:\/\/[^/\s]|[^:\s]+$)/i.test(address);
  return isUsable ? address : refuse('a web address, such as https://example.com/game');
}

/** Sound JSON is taken as it is, since the marks that `json` tidies away may be the owner's text. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}

/** Texts by name. Any other value counts as its JSON, and `null` as unset. */
export function readBundle(value: unknown): Record<string, string> {
  const expected = 'a JSON object of texts by name';
  const bundle = parsed(value) ?? json(value, expected);
  if (!isObject(bundle)) return refuse(expected);
  const given = Object.entries(bundle).filter(([, each]) => each != null);
  return Object.fromEntries(
    given.map(([name, each]) => [name, typeof each === 'string' ? each : toJson(each)]),
  );
}
