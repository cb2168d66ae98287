import { plain, refuse, switchState } from './typed-text.js';

export const MODES = ['quick', 'adventure', 'daily', 'shisen'] as const;
export type ModeName = (typeof MODES)[number];

const EXPECTED = `on, off, or a list of some of ${MODES.join(', ')}`;
const MAX_WORDS = 20;

export function readModes(value: unknown): boolean | ModeName[] {
  const isOn = switchState(value);
  if (isOn !== undefined) return isOn;
  const text = Array.isArray(value) && value.length <= MAX_WORDS ? value.join() : value;
  const words =
    typeof text === 'string'
      ? plain(text)
          .replace(/shisen[\s-]?sho/g, 'shisen')
          .match(/[\p{L}\d]+/gu)
      : null;
  const isKnown = words?.every((word) => MODES.includes(word as ModeName));
  return isKnown ? ([...new Set(words)] as ModeName[]) : refuse(EXPECTED);
}
