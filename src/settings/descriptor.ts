import type { BadValue } from './typed-text.js';

/** What a reader has to say of a value that it accepts. */
export interface Notes {
  /** It is probably not what was meant. */
  doubt(reason: string): void;
  /** A part of it cannot be used. */
  leftOut(fault: BadValue): void;
}

/** Turns an attribute's text, or a property's value, into a value. Throws if it is bad. */
export type Reader = (given: unknown, notes?: Notes) => unknown;

export interface Descriptor<Value = unknown> {
  read(given: unknown, notes?: Notes): Value | undefined;
  /**
   * What a new value does. `new-game`: the rounds are dealt anew. `overrules-choice`: it replaces
   * what the player chose in the menu. `in-place`: it applies without disturbing the round.
   */
  change: 'new-game' | 'overrules-choice' | 'in-place';
  /** An empty attribute turns it on, though it takes other values too. */
  isSwitch?: boolean;
  /** The longest text that is read at all. */
  maxLength?: number;
}

const describer =
  (change: Descriptor['change']) =>
  <Value>(read: Reader, more?: Pick<Descriptor, 'isSwitch' | 'maxLength'>): Descriptor<Value> => ({
    read: read as Descriptor<Value>['read'],
    change,
    ...more,
  });

export const game = describer('new-game');
export const choice = describer('overrules-choice');
export const inPlace = describer('in-place');
