import { OptionError } from '../engine/errors.js';
import { copyJson, quote } from '../engine/json.js';
import type { Fault } from './fault.js';
import { readSwitch } from './readers.js';
import { isRule, readOption } from './rules.js';
import { SETTING_NAMES, SETTINGS, type SettingName } from './settings.js';
import {
  BadValue,
  checkAccents,
  keyword,
  MAX_LENGTH,
  refuse,
  refuseLength,
  unwrap,
} from './typed-text.js';

/** The detail of a `configerror` event. */
export interface ConfigError {
  attribute: string;
  value: unknown;
  message: string;
}

/** The most values and characters that data may hold: 200 levels with boards of 50 by 50 fit. */
const MAX_DATA_SIZE = 2_000_000;
/** These read a few known fields of each item, so the page's own objects may hold anything more. */
const READ_BY_FIELD: SettingName[] = ['tiles', 'rivals'];

export function attributeName(name: SettingName): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Every attribute that is read. React writes `timeLimit` as it stands until the tag is defined. */
export const SETTING_OF_ATTRIBUTE = new Map<string, SettingName>([
  ...SETTING_NAMES.map((name) => [attributeName(name), name] as const),
  ...SETTING_NAMES.map((name) => [name.toLowerCase(), name] as const),
  ['cols', 'columns'],
]);

/** What is left of `room` after the values and characters in `data`. It stops counting below 0. */
function roomAfter(data: unknown, room: number): number {
  if (typeof data === 'string')
    return data.length < room ? room - 1 - checkAccents(data).length : -1;
  if (typeof data !== 'object' || data === null) return room - 1;
  if (ArrayBuffer.isView(data)) return room - 1 - data.byteLength;
  const keys = Array.isArray(data) ? data.keys() : Object.keys(data);
  room--;
  for (const key of keys) {
    room = roomAfter(data[key as keyof object], room - (typeof key === 'string' ? key.length : 0));
    if (room < 0) break;
  }
  return room;
}

export function configError(name: SettingName, given: unknown, expected: string): ConfigError {
  const attribute = attributeName(name);
  const quoted = quote(given);
  let value: unknown = quoted;
  try {
    if (typeof given === 'string' || given === null) value = given;
    else if (roomAfter(given, MAX_LENGTH) >= 0) value = copyJson(given) ?? quoted;
  } catch {
    // What JSON cannot hold stays quoted.
  }
  return { attribute, value, message: `${attribute} is ${quoted}; expected ${expected}` };
}

/** It has both a value and an error where a part of what was given is left out. */
export interface Reading {
  value?: unknown;
  error?: ConfigError;
  /** The error's cause, where there is more to it than a value that the setting does not take. */
  fault?: Fault;
  /** Why a value that was accepted is probably not what was meant. */
  doubt?: string;
}

/** Turns an attribute's text, or a property's value, into a setting. Never throws. */
export function readSetting(name: SettingName, given: unknown): Reading {
  const { read, isSwitch = read === readSwitch, maxLength = MAX_LENGTH } = SETTINGS[name];
  const refused = (expected: string, fault?: Fault): Reading => ({
    error: configError(name, given, expected),
    fault,
  });
  try {
    if (typeof given === 'string') {
      if (given.length > maxLength) refuseLength(maxLength);
      const text = checkAccents(unwrap(given));
      if (!text && !isSwitch) return {};
      // XHTML and some editors write a bare switch as autostart="autostart".
      if (isSwitch && keyword(given) === attributeName(name)) return { value: read('') };
    }
    if (given == null) return {};
    const room = Math.max(MAX_DATA_SIZE, maxLength);
    if (!READ_BY_FIELD.includes(name) && roomAfter(given, room) < 0) {
      refuse(`at most ${room} values and characters`);
    }
    if (isRule(name)) return { value: readOption(name, given) };
    const reading: Reading = {};
    reading.value = read(given, {
      doubt: (doubt) => (reading.doubt = doubt),
      leftOut: ({ message, fault }) => Object.assign(reading, refused(message, fault)),
    });
    return reading;
  } catch (error) {
    if (error instanceof BadValue) return refused(error.message, error.fault);
    if (error instanceof OptionError) return refused(error.expected, error.fault);
    return refused('text or plain data');
  }
}
