// Settings, read as the element reads the attributes that they become.
import { attributeName, readSetting, SETTING_OF_ATTRIBUTE } from '../../src/settings/read.js';
import type { SettingName, Settings as Values } from '../../src/settings/settings.js';
import { SPECS } from './fields.js';
import type { GivenSettings, Settings } from './types.js';

/** The element's setting that has this attribute. */
export const settingOf = (name: string): SettingName | undefined =>
  SETTING_OF_ATTRIBUTE.get(name.toLowerCase());

/** The known settings as texts, each under its field's name: `cols` and `timeLimit` are read too. */
export function toTexts(given: GivenSettings): Settings {
  const texts: Settings = {};
  for (const [typed, value] of Object.entries(given)) {
    const setting = settingOf(typed);
    const name = setting ? attributeName(setting) : typed;
    if (value == null || !SPECS.has(name)) continue;
    texts[name] = typeof value === 'string' ? value : JSON.stringify(value);
  }
  return texts;
}

/** What the element makes of one setting: undefined if it is not set, or is refused. */
export function valueOf<Name extends SettingName>(name: Name, text?: string): Values[Name] {
  return readSetting(name, text).value as Values[Name];
}

/** As in HTML, an empty switch is on. A form takes a blank for what is not set, so this spells it out. */
export function switchesOn(settings: Settings): Settings {
  const spelt = Object.entries(settings).map(([name, text]) => {
    const isBareSwitch = !text.trim() && valueOf(settingOf(name)!, text) !== undefined;
    return [name, isBareSwitch ? 'on' : text];
  });
  return Object.fromEntries(spelt);
}
