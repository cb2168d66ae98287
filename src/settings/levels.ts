import { OptionError } from '../engine/errors.js';
import type { Goal } from '../engine/goals.js';
import { copyJson, isObject } from '../engine/json.js';
import { OPTION_NAMES, type GameOptions } from '../engine/options.js';
import { WORLD_NAMES, type WorldName } from '../tiles/worlds.js';
import { readText, readTileSet } from './readers.js';
import { readOption } from './rules.js';
import { json, keyword, refuse, seconds, switchState, wholeNumber } from './typed-text.js';

export const MAX_LEVELS = 1000;

/** An owner's world. Its `background` is a colour, a gradient or the address of a picture. */
export interface OwnWorld {
  name?: string;
  background?: string;
}

/** What a level has on the map, beside its rules. */
export interface Stop {
  name?: string;
  tileSet?: string;
  goals?: readonly [Goal, Goal];
  world?: WorldName | OwnWorld;
}

export type Level = GameOptions & Stop;

const readName = readText(60);
const readBackground = readText(200_000);

function toGoal(given: unknown): Goal | undefined {
  if (!isObject(given)) return undefined;
  const type = keyword(given.type);
  const time = typeof given.seconds === 'string' ? seconds(given.seconds) : given.seconds;
  const count = wholeNumber(given.count) as number;
  if (type === 'unaided' || type === 'no-dead-end') return { type };
  if (type === 'quick' && typeof time === 'number' && time > 0) return { type, seconds: time };
  return type === 'streak' && Number.isInteger(count) && count > 1 ? { type, count } : undefined;
}

function readGoals(given: unknown): Goal[] {
  const goals = Array.isArray(given) && given.length === 2 ? given.map(toGoal) : [undefined];
  if (goals.every(Boolean)) return goals as Goal[];
  return refuse(
    'two of {type: quick, seconds}, {type: streak, count}, {type: unaided} and {type: no-dead-end}',
  );
}

function readWorld(given: unknown): Stop['world'] {
  const { name, background, ...others } = isObject(given) ? given : ({} as Record<string, unknown>);
  if ((name || background) && Object.keys(others).length === 0)
    return {
      name: name && readName(name),
      background: background && readBackground(background),
    } as OwnWorld;
  const ours = WORLD_NAMES.find((each) => each === keyword(given));
  return ours ?? refuse(`{name, background} or one of ${WORLD_NAMES.join(', ')}`);
}

const STOP_READERS = new Map<string, (given: unknown) => unknown>([
  ['name', readName],
  ['tileSet', readTileSet],
  ['goals', readGoals],
  ['world', readWorld],
]);

function readLevel(level: unknown, index: number): Level {
  const where = `level ${index + 1}`;
  const fault = { reason: 'badLevel', level: index + 1 } as const;
  if (!isObject(level)) return refuse(`an object of options for ${where}`, fault);
  const options = Object.entries(level).filter(([, value]) => value != null);
  return Object.fromEntries(
    options.map(([name, value]) => {
      const inOption = { ...fault, reason: 'badLevelOption', option: name } as const;
      if (name === 'twoFaced') refuse(`no twoFaced in ${where}: pairs come from tiles`, inOption);
      try {
        return [name, copyJson(STOP_READERS.get(name)?.(value) ?? readOption(name, value))];
      } catch (error) {
        const expected = error instanceof OptionError ? error.expected : (error as Error).message;
        const isKnown = STOP_READERS.has(name) || OPTION_NAMES.includes(name as 'rows');
        const more = isKnown ? '' : `, ${[...STOP_READERS.keys()].join(', ')}`;
        return refuse(`${expected}${more} for ${name} in ${where}`, inOption);
      }
    }),
  );
}

export function readLevels(value: unknown): boolean | 'adventure' | Level[] {
  if (keyword(value) === 'adventure') return 'adventure';
  const expected = `on, off, adventure, or a JSON list of 1 to ${MAX_LEVELS} levels`;
  const list = switchState(value) ?? json(value, expected);
  if (typeof list === 'boolean') return list;
  if (!Array.isArray(list) || list.length < 1 || list.length > MAX_LEVELS) return refuse(expected);
  return [...list].map(readLevel);
}
