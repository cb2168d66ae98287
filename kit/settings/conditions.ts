// Which fields come first, and when a field has a say in the game.
import type { FieldName } from './texts/fields.js';

export interface Condition {
  needs?: FieldName[];
  unless?: FieldName[];
}

/** Every other field is advanced. */
export const FIRST_FIELDS: string[] = [
  'rows',
  'columns',
  'tile-set',
  'time-limit',
  'tiles',
  'lesson',
  'heading',
  'win-message',
] satisfies FieldName[];

/** A lesson lays out its own rounds, a mode has its own rules, and a level its own board. */
const BOARD: Condition = { unless: ['lesson', 'modes', 'levels'] };
const CLOCK: Condition = { unless: ['lesson', 'modes'] };
const RULE: Condition = { unless: ['modes'] };

export const CONDITIONS: Partial<Record<string, Condition>> = {
  rows: BOARD,
  columns: BOARD,
  layout: BOARD,
  'time-limit': CLOCK,
  'time-bonus': CLOCK,
  gravity: { unless: ['modes', 'levels'] },
  kinds: { unless: ['modes', 'levels'] },
  paths: RULE,
  scoring: RULE,
  seed: RULE,
  hints: RULE,
  shuffles: RULE,
  undos: RULE,
  bombs: RULE,
  freezes: RULE,
  'auto-shuffle': RULE,
  'tile-set': { unless: ['tiles'] },
  theme: { unless: ['skin'] },
  lesson: { needs: ['tiles'] },
  'tiles-lang': { needs: ['tiles'] },
  speak: { needs: ['tiles'] },
  'logo-alt': { needs: ['logo'] },
  'win-link-text': { needs: ['win-link'] },
  'win-after': { needs: ['win-message', 'win-coupon', 'win-link'], unless: ['lesson'] },
  modes: { unless: ['lesson'] },
  levels: { unless: ['lesson', 'modes'] },
  'allow-untimed': { unless: ['lesson'] },
  'lesson-id': { needs: ['lesson'] },
  bookmark: { needs: ['lesson'] },
  share: { unless: ['lesson'] },
  'share-url': { needs: ['share'] },
} satisfies Partial<Record<FieldName, Condition>>;
