import { msg } from '../../kit/language/index.js';
import type { TileEntry } from '../../kit/lists/index.js';
import type { Settings } from '../../kit/settings/index.js';
import type { Screen } from '../editor.js';
import type { Choice } from '../ui/controls.js';

export const screens = (): Choice<Screen>[] => [
  { value: 'start', label: msg('Opening') },
  { value: 'board', label: msg('Board') },
  { value: 'win', label: msg('Win') },
];

/** The changes that give a board of one pair, which a preview can win at once. */
export function onePair(tiles: TileEntry[]): Settings {
  const pair = tiles.find(Array.isArray);
  return {
    layout: '##',
    rows: '',
    columns: '',
    levels: '',
    modes: '',
    'win-after': '',
    ...(pair && { tiles: JSON.stringify([pair]) }),
  };
}

const ON_START_SCREEN = [
  'logo',
  'logo-alt',
  'lang',
  'modes',
  'levels',
  'allow-untimed',
  'autostart',
];
const ON_EVERY_SCREEN = ['theme', 'skin', 'messages', 'storage-key', 'sound'];

/** The screen on which a change to this setting can be seen, if not on all of them. */
export function screenFor(setting: string): Screen | undefined {
  if (/^(win-|share)/.test(setting)) return 'win';
  if (ON_START_SCREEN.includes(setting) || setting.startsWith('accent-')) return 'start';
  if (ON_EVERY_SCREEN.includes(setting) || /^(background|text)-/.test(setting)) return undefined;
  return 'board';
}

/** A half-typed value is usually a bad one, so the preview waits for a pause. */
export const TYPING_PAUSE = 350;
