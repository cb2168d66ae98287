import { withSettings } from '../../../kit/settings/index.js';
import type { Design } from './design.js';
import { starter } from './starters.js';

const parse = (text: string): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(text.slice(1)));

/** The game in an address such as `?rows=4&gravity=down`. Long settings come after a `#`. */
export function readLinkedDesign({ search, hash }: Location): Design | undefined {
  const settings = withSettings(parse(search), parse(hash));
  return Object.keys(settings).length > 0 ? { ...starter('classic'), settings } : undefined;
}
