import { OptionError } from '../engine/errors.js';
import { copyJson, quote } from '../engine/json.js';
import { readSwitch } from './readers.js';
import { isRule, readOption } from './rules.js';
import { SETTING_NAMES, SETTINGS, type SettingName } from './settings.js';
import { BadValue, keyword, refuse, unwrap } from './typed-text.js';

/** The detail of a `configerror` event. */
export interface ConfigError {
  attribute: string;
  value: unknown;
  message: string;
}

const MAX_LENGTH = 500_000;

export function attributeName(name: SettingName): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Every attribute that is read. React writes `timeLimit` as it stands until the tag is defined. */
export const SETTING_OF_ATTRIBUTE = new Map<string, SettingName>([
  ...SETTING_NAMES.map((name) => [attributeName(name), name] as const),
  ...SETTING_NAMES.map((name) => [name.toLowerCase(), name] as const),
  ['cols', 'columns'],
]);

export function configError(name: SettingName, given: unknown, expected: string): ConfigError {
  const attribute = attributeName(name);
  let value: unknown;
  try {
    value = typeof given === 'object' ? copyJson(given) : (copyJson(given) ?? quote(given));
  } catch {
    value = quote(given);
  }
  return { attribute, value, message: `${attribute} is ${quote(given)}; expected ${expected}` };
}

export interface Reading {
  value?: unknown;
  error?: ConfigError;
}

/** Turns an attribute's text, or a property's value, into a setting. Never throws. */
export function readSetting(name: SettingName, given: unknown): Reading {
  const { read, isSwitch = read === readSwitch, maxLength = MAX_LENGTH } = SETTINGS[name];
  try {
    if (typeof given === 'string') {
      if (given.length > maxLength) refuse(`at most ${maxLength} characters`);
      const text = unwrap(given);
      // Normalising takes time by the square of such a run.
      if (/\p{M}{99}/u.test(text)) refuse('fewer accents in a row');
      if (!text && !isSwitch) return {};
      // XHTML and some editors write a bare switch as autostart="autostart".
      if (isSwitch && keyword(given) === attributeName(name)) return { value: true };
    }
    if (given == null) return {};
    return { value: isRule(name) ? readOption(name, given) : read(given) };
  } catch (error) {
    const known = error instanceof BadValue ? error.message : 'text or plain data';
    return {
      error: configError(name, given, error instanceof OptionError ? error.expected : known),
    };
  }
}
