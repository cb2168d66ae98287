import type { Translator } from '../i18n/translator.js';
import type { Plan } from '../session/plan.js';
import { drawingOf } from '../tiles/drawings.js';
import type { TileFace } from '../tiles/face.js';
import { PICTURES, type TileSetName } from '../tiles/sets.js';

/** By face number, how it looks. Where there are several looks, its copies take them in turn. */
export type RoundFaces = ReadonlyMap<number, TileFace[]>;

/** The faces of a round, from the owner's list or else from the tile set. */
export function roundFaces(
  { entries, rules }: Plan,
  tileSet: TileSetName,
  texts: Translator,
): RoundFaces {
  const faces = new Map<number, TileFace[]>();
  entries?.forEach((entry, kind) => {
    entry.faces.forEach((face, side) => faces.set(side ? -kind - 1 : kind + 1, [face]));
  });
  const kinds = entries ? 0 : Math.max(rules.kinds, ...(rules.board?.flat() ?? []));
  for (let kind = 0; kind < kinds; kind++) {
    const drawing = drawingOf(PICTURES[tileSet][kind]);
    faces.set(kind + 1, [{ name: texts.pictureName(PICTURES[tileSet][kind]), drawing }]);
  }
  return faces;
}
