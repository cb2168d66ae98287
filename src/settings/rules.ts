import type { Gravity } from '../engine/gravity.js';
import { checkOption, type Scoring } from '../engine/options.js';
import type { Allowance } from '../engine/types.js';
import { game } from './descriptor.js';
import { readLayout, readSeed, readSwitch, readTimeLimit } from './readers.js';
import { keyword, wholeNumber } from './typed-text.js';

/** The settings that are engine options too. The engine judges what their readers return. */
export const RULES = {
  /**
   * Rows of the board.
   * @accepts 1 to 50, with at least two cells
   * @default 8
   */
  rows: game<number>(wholeNumber),
  /**
   * Columns of the board.
   * @accepts 1 to 50, with at least two cells
   * @default 9
   */
  columns: game<number>(wholeNumber),
  /**
   * The time for a round.
   * @accepts seconds up to a day; 90s, 2m, 2:30; 0 or none
   * @default 5 s a pair, at least 30 s
   */
  timeLimit: game<number>(readTimeLimit),
  /**
   * The time that a match puts back on the countdown, never above the limit.
   * @accepts seconds up to a day; 5s, 0:30
   * @default 0
   */
  timeBonus: game<number>(readTimeLimit),
  /**
   * How many different pictures are dealt. In a lesson, the most pairs in a round.
   * @accepts from 1; capped by the pairs and the pictures
   * @default one for every 6 tiles, from 8 to 36; 6 in a lesson
   */
  kinds: game<number>(wholeNumber),
  /**
   * The same seed deals the same boards. `daily` is the visitor's date.
   * @accepts text up to 200 characters, or daily
   * @default random
   */
  seed: game<string>(readSeed),
  /**
   * Hints a round. 0 hides the button.
   * @accepts a count, or unlimited
   * @default 3
   */
  hints: game<Allowance>(wholeNumber),
  /**
   * Shuffles a round. 0 hides the button.
   * @accepts a count, or unlimited
   * @default 3
   */
  shuffles: game<Allowance>(wholeNumber),
  /**
   * Undos a round. 0 hides the button.
   * @accepts a count, or unlimited
   * @default 0
   */
  undos: game<Allowance>(wholeNumber),
  /**
   * Bombs a round. 0 hides the button.
   * @accepts a count, or unlimited
   * @default 0
   */
  bombs: game<Allowance>(wholeNumber),
  /**
   * Ten-second freezes a round. 0 hides the button.
   * @accepts a count, or unlimited
   * @default 0
   */
  freezes: game<Allowance>(wholeNumber),
  /**
   * Shuffles for free at a dead end. When off, the player must undo, pay or give up.
   * @values on, off
   * @default on
   */
  autoShuffle: game<boolean>(readSwitch),
  /**
   * When off, any two matching tiles go, with or without a line between them.
   * @values on, off
   * @default on; off in a lesson
   */
  paths: game<boolean>(readSwitch),
  /**
   * Where tiles slide after each match.
   * @values none, down, up, left, right, horizontal-in, horizontal-out, vertical-in,
   * vertical-out, in, out, horizontal-shear, vertical-shear
   * @default none
   */
  gravity: game<Gravity>(keyword),
  /**
   * The shape of the board. A drawing also sets its size.
   * @values rectangle, circle, ring, diamond, heart, cross, frame, triangle, hourglass,
   * butterfly, arrow, stairs, islands
   * @accepts a drawing: # tile, . hole, X stone, * tile under ice, / between rows
   * @default rectangle
   */
  layout: game<string>(readLayout),
  /**
   * `combo` adds bonuses for streaks and for time left.
   * @values classic, combo
   * @default classic
   */
  scoring: game<Scoring>(keyword),
};

export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export const isRule = (name: string): name is RuleName => Object.hasOwn(RULES, name);

/** Any engine option, read from what people type. Throws if the engine would refuse it. */
export function readOption(name: string, given: unknown): unknown {
  const value = isRule(name) ? RULES[name].read(given) : given;
  checkOption(name, value);
  return value;
}
