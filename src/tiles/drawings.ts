import { layersOf, VIEW_BOX } from './art.js';
import type { Drawing } from './face.js';
import { PICTURES, TILE_SETS, type PictureName } from './sets.js';

const drawings = new Map<PictureName, Drawing>();

/** A built-in picture, unpacked when it is first needed. */
export function drawingOf(name: PictureName): Drawing {
  if (!drawings.has(name)) {
    for (const set of TILE_SETS) {
      const index = (PICTURES[set] as readonly string[]).indexOf(name);
      if (index >= 0) drawings.set(name, { viewBox: VIEW_BOX, paths: layersOf(set, index) });
    }
  }
  return drawings.get(name)!;
}
