// Writes the generated art files. NOTICE credits what they are drawn from.
import { writeFileSync } from 'node:fs';
import { drawEmoji } from './emoji.mjs';
import { drawMahjong } from './mahjong.mjs';
import { GRID } from './strokes.mjs';

/** Writes a module of src. `exports` has a value for each name, which may carry a type. */
function write(path, source, exports) {
  const lines = Object.entries(exports).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value, null, 2)};\n`,
  );
  writeFileSync(
    new URL(`../../src/${path}`, import.meta.url),
    `// Written by scripts/art from ${source} (see NOTICE).\n${lines.join('')}`,
  );
}

write('tiles/art.generated.ts', 'Fluent Emoji', { GRID, EMOJI: drawEmoji() });

const { viewBox, drawings } = drawMahjong();
write('packs/mahjong/art.generated.ts', 'LXGW WenKai TC', {
  VIEW_BOX: viewBox,
  'PATHS: Record<string, [fill: string, d: string][]>': drawings,
});
