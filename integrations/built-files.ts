// The built game and its packs, for the scripts that put them into a download.
import { readFileSync } from 'node:fs';
import { EDITOR_PARTS } from '../scripts/build/plugins.js';

export function readBuilt(path: string): string {
  return readFileSync(new URL(`../dist/${path}`, import.meta.url), 'utf8');
}

/** The scripts that read files for an editor, as paths under dist. */
export const editorReaders = (): string[] =>
  Object.keys(EDITOR_PARTS).map((name) => `editor/${name}.js`);
