// What a pupil hands in: [NAME PERCENT% LLK1-LIST-MISSED-CHECK]. It is a stored format, which
// docs/lessons.md describes.
import { hash } from './hash.js';

export const MAX_NAME_LENGTH = 60;
/** Each digit of MISSED stands for so many pairs, with the first in its lowest bit. */
export const PAIRS_A_DIGIT = 5;

export interface HandedIn {
  name: string;
  percent: number;
  /** The code of the list. */
  list: string;
  /** Places in the list, from 0. */
  missed: number[];
}

/** Chats and mail change spaces and quotation marks, so only these parts of a name are checked. */
export const lettersOf = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]|\p{VS}/gu, '');

function writeMissed(missed: number[]): string {
  const digits = [0];
  for (const place of missed) {
    digits[Math.floor(place / PAIRS_A_DIGIT)] |= 1 << (place % PAIRS_A_DIGIT);
  }
  return [...digits].map((digit = 0) => digit.toString(2 ** PAIRS_A_DIGIT)).join('');
}

const marksOf = ({ percent, list, missed }: HandedIn): string =>
  `${percent}% LLK1-${list}-${writeMissed(missed)}`;

/** The same for a line and its repeats, and for no other. */
export const essenceOf = (result: HandedIn): string =>
  `${lettersOf(result.name)} ${marksOf(result)}`;

export const checkOf = (result: HandedIn): string => hash(essenceOf(result), 4);

export function writeLine(result: HandedIn): string {
  const name = result.name.replaceAll('[', '(').replaceAll(']', ')').replace(/\s+/g, ' ').trim();
  return `[${name} ${marksOf(result)}-${checkOf(result)}]`;
}
