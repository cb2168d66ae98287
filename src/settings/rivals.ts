import { Game } from '../engine/game.js';
import { isObject } from '../engine/json.js';
import { json, refuse, wholeNumber } from './typed-text.js';

/** Another player: live, by the pairs they have left, or replayed from their record. */
export type Rival = { name: string; pairsLeft: number } | { name: string; record: string };

const MAX_RIVALS = 50;
/** A short record of a large board can take a second to check. */
const MAX_CELLS = 10_000;
const EXPECTED = `a JSON list of up to ${MAX_RIVALS} of {name, pairsLeft} or {name, record}`;

export function readRivals(value: unknown): Rival[] {
  const list = json(value, EXPECTED);
  if (!Array.isArray(list) || list.length > MAX_RIVALS) return refuse(EXPECTED);
  let cells = 0;
  return [...list].map((rival: unknown, index) => {
    const where = `rival ${index + 1}`;
    if (!isObject(rival) || typeof rival.name !== 'string') return refuse(`a name for ${where}`);
    const { name, record } = rival;
    if (typeof record === 'string') {
      try {
        const { rows, columns } = Game.from(record).options;
        cells += rows * columns;
      } catch (error) {
        refuse(`a record that can be replayed for ${where}. ${(error as Error).message}`);
      }
      return cells > MAX_CELLS ? refuse(`records of ${MAX_CELLS} cells in all`) : { name, record };
    }
    const pairsLeft = wholeNumber(rival.pairsLeft) as number;
    if (!Number.isInteger(pairsLeft) || pairsLeft < 0) refuse(`pairsLeft or a record for ${where}`);
    return { name, pairsLeft };
  });
}
