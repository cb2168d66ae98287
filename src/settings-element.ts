import { StyledElement } from './styled-element.js';
import type { SettingProperties } from './settings/properties.generated.js';
import { SettingsStore } from './settings/store.js';
import { SETTING_OF_ATTRIBUTE } from './settings/read.js';
import { SETTING_NAMES, type SettingName } from './settings/settings.js';

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type
   -- The class defines these accessors from the same table as their types. */
export interface SettingsElement extends SettingProperties {}

/**
 * Gives each setting an attribute and a property. They are not in `static properties`, since Lit
 * knows one spelling of an attribute, and holds back a value set before the upgrade until it renders.
 */
export abstract class SettingsElement extends StyledElement {
  /** @internal */
  protected readonly _settings = new SettingsStore(() => this._applySettingsSoon());
  /** Attributes from the markup that an early property has overruled. */
  readonly #overruled = new Set<string>();
  #isScheduled = false;

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        // Undefined when unset, and not the default, which Vue would turn into 0 or false.
        get(this: SettingsElement) {
          return this._settings.get(name);
        },
        set(this: SettingsElement, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SETTING_OF_ATTRIBUTE.keys()];
  }

  constructor() {
    super();
    // A value set before the upgrade sits on the element itself, where it would hide the accessor.
    for (const name of SETTING_NAMES) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (!early) continue;
      Reflect.deleteProperty(this, name);
      this.#set(name, early.value);
      for (const [attribute, setting] of SETTING_OF_ATTRIBUTE) {
        if (setting === name && this.hasAttribute(attribute)) this.#overruled.add(attribute);
      }
    }
  }

  /**
   * The language. Without it, the nearest `lang` of the page applies. All after `vi` need their pack.
   * @values en, zh-Hans, zh-Hant, ja, ko, vi, es, pt, fr, de, it, nl, sv, pl, cs, ru, uk, tr, id, th,
   * hi, ar, he, fa
   * @accepts any language tag
   * @default the page's, else English
   */
  override get lang(): string {
    return super.lang;
  }
  override set lang(value: string | null | undefined) {
    if (value == null) this.removeAttribute('lang');
    else this.setAttribute('lang', value);
  }

  /** @internal */
  override attributeChangedCallback(
    attribute: string,
    old: string | null,
    text: string | null,
  ): void {
    super.attributeChangedCallback(attribute, old, text);
    const name = SETTING_OF_ATTRIBUTE.get(attribute);
    if (name && !this.#overruled.delete(attribute)) this.#set(name, text);
  }

  /**
   * Vue unsets a number by writing 0 to the property and removing an attribute that was never set.
   * @internal
   */
  override removeAttribute(attribute: string): void {
    const name = SETTING_OF_ATTRIBUTE.get(attribute.toLowerCase());
    if (name) this.#set(name, null);
    super.removeAttribute(attribute);
  }

  /** @internal */
  protected abstract _applySettings(): void;

  /** @internal Changes made in one go take effect together. */
  protected _applySettingsSoon(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      this._applySettings();
    });
  }

  #set(name: SettingName, given: unknown): void {
    const before = this._settings.values;
    this._settings.set(name, given);
    // One change of `settings` may change many.
    for (const each of SETTING_NAMES) {
      if (this._settings.values[each] !== before[each]) this.requestUpdate(each, before[each]);
    }
  }
}
