// The built game and its packs, for the scripts that put them into a download.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const PACK_FOLDERS = ['tile-sets', 'languages'];

const inDist = (path: string): URL => new URL(`../dist/${path}`, import.meta.url);

/** The packs that the build holds, as paths under dist. */
export function builtPacks(): string[] {
  return PACK_FOLDERS.filter((folder) => existsSync(inDist(folder))).flatMap((folder) =>
    readdirSync(inDist(folder))
      .filter((name) => name.endsWith('.js'))
      .map((name) => `${folder}/${name}`),
  );
}

export function readBuilt(path: string): string {
  return readFileSync(inDist(path), 'utf8');
}
