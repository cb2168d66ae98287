import { appearance, type Entry } from './face.js';
import { sensesOf } from './likeness.js';

/** The rotation starts over after this many rounds, so that a huge round number costs no time. */
const CYCLE = 1000;

/**
 * The entries of one round. Each round takes from the front of a queue, passing over entries that
 * share a face or an answer with one it has, and sends what it took to the back.
 */
export function entriesOfRound(
  shuffled: Entry[],
  round: number,
  wanted: (round: number) => number,
): Entry[] {
  const senses = sensesOf(shuffled);
  let queue = shuffled.map((entry) => {
    const { shown = [], answers } = senses.get(entry.index) ?? {};
    return { entry, looks: [...entry.faces.map(appearance), ...shown.flat()], answers };
  });
  let taken: typeof queue = [];
  for (let turn = round - ((round - 1) % CYCLE); turn <= round; turn++) {
    const count = wanted(turn);
    const shown = new Set<string>();
    const passed: typeof queue = [];
    taken = [];
    for (const item of queue) {
      const fits = taken.length < count && !item.looks.some((look) => shown.has(look));
      (fits ? taken : passed).push(item);
      if (!fits) continue;
      for (const looks of [item.looks, ...(item.answers?.() ?? [])])
        for (const look of looks) shown.add(look);
    }
    queue = [...passed, ...taken];
  }
  return taken.map(({ entry }) => entry);
}
