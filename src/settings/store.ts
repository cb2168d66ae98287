import { copyJson, toJson } from '../engine/json.js';
import { attributeName, readSetting, SETTING_OF_ATTRIBUTE, type ConfigError } from './read.js';
import type { SettingName, Settings } from './settings.js';

/** The owner's settings, with the changes and the errors that nobody has taken yet. */
export class SettingsStore {
  /** A new object after each change. */
  values: Readonly<Settings> = {};
  readonly #onNews: () => void;
  /** As they were given: by an attribute or a property, and else inside `settings`. */
  readonly #own = new Map<SettingName, unknown>();
  #bundled = new Map<SettingName, unknown>();
  /** The last fault of each source: a framework that sets it again must not repeat the warning. */
  readonly #faults = new Map<string, string | undefined>();
  readonly #errors = new Map<string, ConfigError>();
  readonly #warnings = new Set<string>();
  readonly #changed = new Set<SettingName>();

  constructor(onNews: () => void) {
    this.#onNews = onNews;
  }

  get hasChanges(): boolean {
    return this.#changed.size > 0;
  }

  get<Name extends SettingName>(name: Name): Settings[Name] {
    return copyJson(this.values[name]);
  }

  set(name: SettingName, given: unknown): void {
    this.#own.set(name, given);
    this.#read(name);
    if (name === 'settings') this.#unbundle();
  }

  /** Whether something was given for it, of which nothing can be used. */
  isRefused(name: SettingName): boolean {
    return !!this.#faults.get(name) && this.values[name] === undefined;
  }

  /** A name that was refused may be that of a set or a picture which has just been added. */
  rereadRefused(): void {
    for (const name of ['tileSet', 'messages'] as const) if (this.isRefused(name)) this.#read(name);
  }

  /** Notes what is wrong with `source` now, if anything. A fault mended in time is never told. */
  setFault(source: string, error?: ConfigError): void {
    if (this.#faults.get(source) === error?.message) return;
    this.#faults.set(source, error?.message);
    if (error) this.report(error, source);
    else this.#errors.delete(source);
  }

  report(error: ConfigError, source = error.message): void {
    this.#errors.set(source, error);
    this.#onNews();
  }

  takeChanges(): SettingName[] {
    const names = [...this.#changed];
    this.#changed.clear();
    return names;
  }

  takeErrors(): ConfigError[] {
    const errors = [...this.#errors.values()];
    this.#errors.clear();
    return errors;
  }

  #read(name: SettingName): void {
    const wasRefused = this.isRefused(name);
    const given = this.#own.get(name) ?? this.#bundled.get(name);
    const { value, error, doubt } = readSetting(name, given);
    this.setFault(name, error);
    if (wasRefused && !error) this.#onNews();
    if (toJson(value) === toJson(this.values[name])) return;
    this.values = { ...this.values, [name]: value };
    if (doubt) this.#warn(`${attributeName(name)}: ${doubt}`);
    this.#changed.add(name);
    this.#onNews();
  }

  #unbundle(): void {
    const before = this.#bundled;
    this.#bundled = new Map();
    for (const [attribute, text] of Object.entries(this.values.settings ?? {})) {
      const name = SETTING_OF_ATTRIBUTE.get(attribute.toLowerCase());
      if (name && name !== 'settings') this.#bundled.set(name, text);
    }
    for (const name of new Set([...before.keys(), ...this.#bundled.keys()])) {
      if (this.#own.get(name) == null) this.#read(name);
    }
  }

  /** A doubt is no error: the value applies, and only the console hears of it, once. */
  #warn(warning: string): void {
    if (!this.#warnings.has(warning)) console.warn(`<lian-lian-kan>: ${warning}`);
    this.#warnings.add(warning);
  }
}
