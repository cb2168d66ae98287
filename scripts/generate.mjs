// Writes the *.generated.ts files of src. The art takes seconds, so it is drawn only when stale.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';

const inFolder = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`);

function isStale(file, sources) {
  if (!existsSync(file)) return true;
  return sources.some((source) => statSync(source).mtimeMs > statSync(file).mtimeMs);
}

if (isStale('src/packs/mahjong/art.generated.ts', [...inFolder('scripts/art'), 'package.json'])) {
  await import('./art/index.mjs');
}
await import('./property-types.mjs');

// TypeScript would leave the types of a deleted file there.
rmSync('dist/types', { recursive: true, force: true });
