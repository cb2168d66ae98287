import type { Screen } from '../editor.js';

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
