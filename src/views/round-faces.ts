import { mix, seededRandom } from '../engine/random.js';
import type { Translator } from '../i18n/translator.js';
import type { Plan, Setup } from '../plans/plan.js';
import type { Stop } from '../settings/levels.js';
import { drawingOf } from '../tiles/drawings.js';
import type { Entry, TileFace } from '../tiles/face.js';
import { PICTURES, type BuiltInSet, type PictureName } from '../tiles/sets.js';
import { addedTileSet } from '../tiles/tile-sets.js';
import { WORLDS, type World } from '../tiles/worlds.js';

/** A face, with its place in the tile set or in the owner's list, and its side of a pair. */
export type RoundFace = TileFace & { entry: number; side: number };

/** By face number, how it looks. Where there are several looks, its copies take them in turn. */
export type RoundFaces = ReadonlyMap<number, RoundFace[]>;

/** Where pictures come from: built-in ones by name, or the looks of each kind of an added set. */
type Pictures = readonly (PictureName | TileFace[])[];

export const ourWorld = (world: Stop['world']): World | undefined =>
  WORLDS.find(({ name }) => name === world);

/** The pictures that a game brings with it, which the player's choice does not replace. */
export function picturesOfGame(setup: Setup, plan: Plan, ownersSet?: string): Pictures | undefined {
  if (setup.pictures === 'mahjong') return addedTileSet('mahjong');
  const { tileSet, world } = setup.stops?.[plan.round - 1] ?? {};
  if (tileSet) return picturesOfSet(tileSet);
  return ownersSet ? undefined : ourWorld(world)?.pictures;
}

/** A set whose pack is missing shows fruit until it comes. */
export function picturesOfSet(name: string): Pictures {
  return (
    addedTileSet(name) ?? PICTURES[Object.hasOwn(PICTURES, name) ? (name as BuiltInSet) : 'fruit']
  );
}

/** `tilesLang` is the language of the first faces, then of the second. */
export function facesOfEntry({ index, faces }: Entry, tilesLang = ''): RoundFace[] {
  const [first, second = first] = tilesLang.split(', ').map((tag) => (tag === 'und' ? '' : tag));
  return faces.map((face, side) => ({
    ...face,
    lang: face.lang ?? ((side ? second : first) || undefined),
    entry: index,
    side,
  }));
}

function facesOfPictures(
  plan: Plan,
  pictures: Pictures,
  isVaried: boolean,
  texts: Translator,
): RoundFaces {
  const { seed, round, rules } = plan;
  const order = [...pictures.keys()];
  if (isVaried) mix(order, seededRandom(`pictures/${round}/${seed}`));
  // A short set is made up with crystals, so that no two kinds look alike.
  const spare = PICTURES.crystals.filter((name) => !pictures.includes(name));
  const faces = new Map<number, RoundFace[]>();
  for (let kind = 0; kind < Math.max(rules.kinds, ...(rules.board?.flat() ?? [])); kind++) {
    const entry = order[kind] ?? kind;
    const picture = pictures[entry] ?? spare[kind - pictures.length];
    const looks =
      typeof picture === 'string' ? [{ name: picture, drawing: drawingOf(picture) }] : picture;
    faces.set(
      kind + 1,
      looks.map((look) => ({ ...look, name: texts.pictureName(look.name), entry, side: 0 })),
    );
  }
  return faces;
}

/** The faces of a round, from the owner's list or else from `pictures`. */
export function roundFaces(
  plan: Plan,
  isVaried: boolean,
  pictures: Pictures,
  texts: Translator,
  tilesLang?: string,
): RoundFaces {
  if (!plan.kinds) return facesOfPictures(plan, pictures, isVaried, texts);
  const numbered = plan.kinds.flatMap((entries, kind) => {
    const faces = entries.map((entry) => facesOfEntry(entry, tilesLang));
    return faces[0].map(({ side }): [number, RoundFace[]] => [
      (side ? -1 : 1) * (kind + 1),
      faces.map((sides) => sides[side]),
    ]);
  });
  return new Map(numbered);
}
