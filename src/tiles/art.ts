import { EMOJI, GRID } from './art.generated.js';
import { drawCrystals } from './crystals.js';
import type { BuiltInSet } from './sets.js';

export const VIEW_BOX = `0 0 ${GRID} ${GRID}`;

let crystals: string[] | undefined;

/** The built-in picture at `index` (from 0): a colour and a path for each layer, bottom first. */
export function layersOf(set: BuiltInSet, index: number): [colour: string, path: string][] {
  const layers =
    set === 'crystals' ? (crystals ??= drawCrystals())[index] : unpack(EMOJI[set][index]);
  return [...layers.matchAll(/(#...)([^#]+)/g)].map(([, colour, path]) => [colour, path]);
}

/** Reverses scripts/art/pack.mjs: outside colours, a character is a command or a number. */
function unpack(packed: string): string {
  const commands = 'mlhvqcWXYZ';
  const strokes = packed.replace(/(#...)|./g, (character, colour?: string) => {
    const code = character.charCodeAt(0) - 36;
    const zigzag = code - commands.length;
    return colour ?? commands[code] ?? ` ${zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2}`;
  });
  // W to Z are arcs of a circle, one letter for each setting of the two flags.
  return strokes.replace(/([W-Z])( \d+)/g, (_, letter: string, radius: string) => {
    const flags = 'WXYZ'.indexOf(letter);
    return `a${radius}${radius} 0 ${flags >> 1} ${flags & 1}`;
  });
}
