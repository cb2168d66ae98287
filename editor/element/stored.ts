// Between the textarea's JSON and a design. Only what the owner changes is written anew.
import { fromTiles, toTiles } from '../../kit/lists/index.js';
import { switchesOn, toTexts, withSettings, type Settings } from '../../kit/settings/index.js';
import { isOn, MAX_PHOTOS, type Design } from '../design/design.js';
import { areSingleWords } from '../design/kinds.js';
import { tilesOf, toPhotos } from '../design/tiles.js';
import { memo } from '../memo.js';

/** The textarea's text, and what it means. Text that is no JSON object has no `stored`. */
export interface State {
  text: string;
  stored?: Record<string, unknown>;
  design: Design;
}

function parse(text: string): State['stored'] {
  try {
    // A server prints an empty field as nothing, or as `null`.
    const value: unknown = JSON.parse(text.trim() || 'null') ?? {};
    return value instanceof Object && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}

/** Tiles that give no table stay a setting, to be mended as text. */
function contentOf(tiles: string, isLesson: boolean): Partial<Design> | undefined {
  try {
    const table = fromTiles(tiles);
    const { roles, rows } = table;
    const photos = isLesson || roles.length > 1 ? [] : toPhotos(toTiles(table));
    const arePhotos =
      photos.length === rows.length &&
      rows.length <= MAX_PHOTOS &&
      !rows.some(({ clips }) => clips);
    if (rows.length === 0) return undefined;
    return arePhotos ? { kind: 'pictures', photos } : { kind: 'lesson', table };
  } catch {
    return undefined;
  }
}

export function stateOf(text: string, pageLanguage: string): State {
  const stored = parse(text);
  const all = withSettings(switchesOn(toTexts(stored ?? {})), {});
  const { heading: title = '', tiles, ...others } = all;
  const content = tiles ? contentOf(tiles, isOn(all.lesson)) : undefined;
  const kind = !tiles && isOn(all.lesson) ? 'lesson' : 'classic';
  const settings = withSettings(others, content ? {} : { tiles });
  return { text, stored, design: { kind, title, settings, photos: [], pageLanguage, ...content } };
}

export const hasSamples = ({ kind, photos, table }: Design): boolean =>
  kind === 'pictures' ? photos.length === 0 : kind === 'lesson' && !table;

/** The game as it would be played, with samples while the owner has no tiles. */
export const playedSettings = memo((design: Design): Settings => {
  const tiles = tilesOf(design);
  return withSettings(design.settings, {
    heading: design.title,
    ...(design.kind !== 'classic' && { tiles: tiles.length > 0 ? JSON.stringify(tiles) : '' }),
    ...(tiles.length > 0 && areSingleWords(tiles) && { lesson: '' }),
  });
});

const ownSettings = (design: Design): Settings =>
  withSettings(playedSettings(design), hasSamples(design) ? { tiles: '' } : {});

export function withDesign({ text, stored = {}, design: old }: State, design: Design): State {
  const [before, after] = [ownSettings(old), ownSettings(design)];
  const changed = Object.keys({ ...before, ...after }).filter(
    (name) => before[name] !== after[name],
  );
  if (changed.length === 0) return { text, stored, design };
  // A setting may be stored under another of its names, such as `cols`.
  const isKept = (key: string): boolean =>
    !changed.includes(Object.keys(toTexts({ [key]: '' }))[0]);
  const next = Object.fromEntries([
    ...Object.entries(stored).filter(([key]) => isKept(key)),
    ...changed.filter((name) => name in after).map((name) => [name, after[name]]),
  ]);
  return { text: JSON.stringify(next), stored: next, design };
}
