import type { Settings } from '../../../kit/settings/index.js';

/** What the preview's frame tells the maker. `detail` is JSON, or empty. */
export type PreviewMessage =
  | { type: 'event'; name: string; detail: string }
  | { type: 'choice'; settings: Settings }
  | { type: 'drag' }
  | { type: 'drop'; files: File[]; text: string };
