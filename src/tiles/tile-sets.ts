import { isObject } from '../engine/json.js';
import { toTileFace, type Drawing, type Face, type TileFace } from './face.js';
import { PICTURES, TILE_SETS } from './sets.js';

/** A face as in `tiles`, or a drawing with the name that screen readers give it. */
export type SetFace = Face | ({ name: string } & Drawing);

/** One kind of a tile set. A list is one kind with several looks, which match each other. */
export type SetKind = SetFace | SetFace[];

const added = new Map<string, TileFace[][]>();

export function tileSetNames(): string[] {
  return [...TILE_SETS, ...added.keys()];
}

/** The English names of the pictures in every set. */
export function pictureNames(): string[] {
  const addedNames = [...added.values()].flat(2).map(({ name }) => name);
  return [...Object.values(PICTURES).flat(), ...addedNames];
}

/** By kind, the looks of a set that has been added. */
export function addedTileSet(name: string): TileFace[][] | undefined {
  return added.get(name);
}

function readFace(face: SetFace, index: number): TileFace {
  const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
  const fields: Record<string, unknown> = isObject(face) ? face : {};
  if (isText(fields.name) && isText(fields.viewBox) && Array.isArray(fields.paths)) {
    const { name, ...drawing } = face as { name: string } & Drawing;
    return { name, drawing };
  }
  if ([face, fields.text, fields.src].some(isText)) return toTileFace(face as Face, index);
  throw new TypeError(
    `addTileSet() needs text, {text}, {src, alt} or {name, viewBox, paths} for face ${index + 1}`,
  );
}

export function addTileSet(name: string, faces: SetKind[]): void {
  const key = String(name)
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  if (!key || (TILE_SETS as string[]).includes(key)) {
    throw new TypeError(`addTileSet() needs a name other than ${TILE_SETS.join(', ')}`);
  }
  if (!Array.isArray(faces) || faces.length === 0)
    throw new TypeError('addTileSet() needs a list of faces');
  const looksOf = (kind: SetKind): SetFace[] =>
    Array.isArray(kind) && kind.length > 0 ? kind : [kind as SetFace];
  added.set(
    key,
    faces.map((kind, index) => looksOf(kind).map((face) => readFace(face, index))),
  );
}
