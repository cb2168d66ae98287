import { cellAt } from './cell.js';
import { OptionError, RecordError } from './errors.js';
import { SUPPLIES, type Grant } from './grants.js';
import { isObject, toJson } from './json.js';
import { OPTION_NAMES, resolveOptions, type GameOptions, type Rules } from './options.js';
import type { Cell, Move } from './types.js';

// docs/engine.md describes this format. Version 1 must stay readable for good.
const PREFIX = 'v1-';
export const MAX_RECORD_LENGTH = 400_000;

/** An action's code is its place here. `now` ends every record. */
const ACTIONS = ['now', 'match', 'bomb', 'hint', 'shuffle', 'undo', 'freeze', 'give-up'] as const;
export type ActionName = (typeof ACTIONS)[number] | 'grant';

export interface Action {
  name: ActionName;
  /** Milliseconds from the start of the round. */
  at: number;
  /** For a match or a bomb. */
  cells?: Move;
  grant?: Grant;
}

export interface Transcript {
  rules: Rules;
  actions: Action[];
}

/** The first half end a number, so that a link never ends in punctuation that chat apps drop. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const BASE = 32;
const MAX_DIGITS = 9;

function writeNumber(number: number): string {
  let text = '';
  for (; number >= BASE; number = Math.floor(number / BASE)) text += DIGITS[BASE + (number % BASE)];
  return text + DIGITS[number];
}

function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  let [number, digits] = [0, 0];
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || digits >= MAX_DIGITS) throw malformed('it has a stray character');
    number += (digit % BASE) * BASE ** digits++;
    if (digit >= BASE) continue;
    numbers.push(number);
    number = digits = 0;
  }
  if (digits > 0) throw malformed('it is cut short');
  return numbers;
}

const malformed = (detail: string): RecordError => new RecordError('malformed', detail);

/** The fewest options that resolve to these rules. */
function withoutDefaults(rules: Rules): GameOptions {
  const { rows, columns, layout, board, twoFaced, paths } = rules;
  const usual = resolveOptions({ seed: 'any' });
  const forSize = resolveOptions({ rows, columns, layout, board, twoFaced, paths, seed: 'any' });
  const { kinds, timeLimit, autoShuffle } = forSize;
  const defaults: GameOptions = { ...usual, kinds, timeLimit, autoShuffle, seed: undefined };
  const differing = OPTION_NAMES.filter((name) => toJson(rules[name]) !== toJson(defaults[name]));
  return Object.fromEntries(differing.map((name) => [name, rules[name]]));
}

export function writeRecord({ rules, actions }: Transcript): string {
  const header = toJson(withoutDefaults(rules));
  const numbers = [header.length];
  for (let i = 0; i < header.length; i++) numbers.push(header.charCodeAt(i));
  let previous = 0;
  for (const { name, at, cells, grant } of actions) {
    const [first = 0, ...second] =
      cells?.map(([row, column]) => row * rules.columns + column) ?? [];
    // A grant has a code that releases which know of none refuse.
    if (name === 'grant')
      numbers.push(ACTIONS.length * (SUPPLIES.indexOf(grant!.supply) + 1), grant!.amount);
    else numbers.push(ACTIONS.indexOf(name) + ACTIONS.length * first, ...second);
    numbers.push(at - previous);
    previous = at;
  }
  return PREFIX + numbers.map(writeNumber).join('');
}

function readRules(codeUnits: number[]): Rules {
  if (codeUnits.some((unit) => unit > 0xffff)) throw malformed('its options are not text');
  try {
    const options: unknown = JSON.parse(codeUnits.map((u) => String.fromCharCode(u)).join(''));
    if (isObject(options) && options.seed != null) return resolveOptions(options);
  } catch (error) {
    throw malformed(error instanceof OptionError ? error.message : 'its options are unreadable');
  }
  throw malformed('it has no seed');
}

/** Reads a record without playing it. Throws a `RecordError`. */
export function readRecord(record: unknown): Transcript {
  if (typeof record !== 'string') throw malformed('it is not text');
  if (record.length > MAX_RECORD_LENGTH) {
    throw new RecordError('too-large', `it is over ${MAX_RECORD_LENGTH} characters`);
  }
  const text = record.trim();
  if (!/^v\d+-/.test(text)) throw malformed(`it does not start with ${PREFIX}`);
  if (!text.startsWith(PREFIX)) throw new RecordError('version', 'only version 1 is known');

  const numbers = readNumbers(text.slice(PREFIX.length));
  let position = 0;
  const next = (): number => {
    if (position >= numbers.length) throw malformed('it is cut short');
    return numbers[position++];
  };
  const headerLength = next();
  const rules = readRules(numbers.slice(position, (position += headerLength)));
  const toCell = (index: number): Cell => cellAt(index, rules.columns);

  const actions: Action[] = [];
  for (let at = 0, name: ActionName | undefined; name !== 'now';) {
    const code = next();
    const first = Math.floor(code / ACTIONS.length);
    name = ACTIONS[code % ACTIONS.length];
    const supply = name === 'now' && SUPPLIES[first - 1];
    if (supply) name = 'grant';
    const hasCells = name === 'match' || name === 'bomb';
    if (!hasCells && !supply && first > 0) throw malformed('it has an unknown action');
    const cells: Move | undefined = hasCells ? [toCell(first), toCell(next())] : undefined;
    const grant = supply && { grant: { supply, amount: next() } };
    at += next();
    actions.push({ name, at, cells, ...grant });
  }
  if (position < numbers.length) throw malformed('it goes on after its end');
  return { rules, actions };
}
