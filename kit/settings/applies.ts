import { CONDITIONS } from './conditions.js';
import { SPECS } from './fields.js';
import { settingOf, valueOf } from './read.js';
import type { Settings } from './types.js';

function isInUse(name: string, settings: Settings): boolean {
  const value = valueOf(settingOf(name)!, settings[name]);
  // An owner's own levels take what they leave open from the other fields.
  if (name === 'levels' && Array.isArray(value)) return false;
  return !!value && value !== SPECS.get(name)!.default && applies(name, settings);
}

/** Whether this field has a say in a game with these settings. */
export function applies(name: string, settings: Settings): boolean {
  const { needs, unless = [] } = CONDITIONS[name] ?? {};
  const isUsed = (other: string): boolean => isInUse(other, settings);
  return (needs?.some(isUsed) ?? true) && !unless.some(isUsed);
}
