import { readDrawing } from '../engine/layout.js';
import { isShape } from '../engine/shapes.js';
import type { Reader } from './descriptor.js';
import { keyword, plain, refuse, seconds, switchState, unwrap } from './typed-text.js';

export const DAILY = 'daily';
const MAX_KEY_LENGTH = 200;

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

export function readStorageKey(value: unknown): string {
  const key = typeof value === 'string' || typeof value === 'number' ? unwrap(String(value)) : '';
  return key && key.length <= MAX_KEY_LENGTH ? key : refuse(`up to ${MAX_KEY_LENGTH} characters`);
}
