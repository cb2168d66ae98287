import { quote } from './json.js';

/** What is wrong with a drawing of a board, as data. Rows count from 1. */
export type DrawingFault =
  | { reason: 'strayMark' | 'unevenRow'; row: number }
  | { reason: 'boardTooLarge'; max: number }
  | { reason: 'tooFewTiles' | 'jammed' };

/** An option that cannot be used. */
export class OptionError extends Error {
  override name = 'OptionError';
  readonly option: string;
  /** What is accepted, worded to follow "expected". */
  readonly expected: string;
  /** @internal */
  declare readonly fault?: DrawingFault;

  constructor(option: string, value: unknown, expected: string, fault?: DrawingFault) {
    super(`${option} is ${quote(value)}; expected ${expected}`);
    this.option = option;
    this.expected = expected;
    if (fault) this.fault = fault;
  }
}

export type Refusal = 'malformed' | 'too-large' | 'version' | 'options' | 'grant' | 'illegal';

/** A record that cannot be replayed. */
export class RecordError extends Error {
  override name = 'RecordError';
  readonly reason: Refusal;

  constructor(reason: Refusal, detail: string) {
    super(`Bad record (${reason}): ${detail}`);
    this.reason = reason;
  }
}
