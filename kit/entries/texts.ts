// The texts that the kit keeps in tables, for `npm run translations`.
import { ENCODINGS, LIMITS_TEXT, MESSAGES, SEPARATORS } from '../lists/index.js';
import { TEXTS } from '../settings/texts/index.js';

const textsIn = (table: object | string): string[] =>
  typeof table === 'string' ? [table] : Object.values(table).flatMap(textsIn);

export const KIT_TEXTS = [
  ...textsIn([TEXTS, MESSAGES, LIMITS_TEXT]),
  ...[...ENCODINGS, ...SEPARATORS].map(({ label }) => label),
];
