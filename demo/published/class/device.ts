// What a device keeps of its pupils. docs/publishing.md describes the items.
import { hash } from '../hash.js';
import { PUPIL_LENGTH, wordsOf } from '../result-line.js';

export interface Pupil {
  /** It follows from the device and the name. */
  id: string;
  name: string;
}

const PUPILS = 'lian-lian-kan-pupils';

/** Stands in where a frame or a browser allows no storage, or it is full. */
const unstored = new Map<string, string>();

export function readText(item: string): string | undefined {
  try {
    return unstored.get(item) ?? localStorage.getItem(item) ?? undefined;
  } catch {
    return undefined;
  }
}

export function readItem<Value extends object>(item: string, fallback: Value): Value {
  try {
    return Object.assign(fallback, JSON.parse(readText(item)!));
  } catch {
    return fallback;
  }
}

export function writeItem(item: string, value: object): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(item, text);
    unstored.delete(item);
  } catch {
    unstored.set(item, text);
  }
}

export function removeItems(isGone: (item: string) => boolean): void {
  for (const item of [...unstored.keys()].filter(isGone)) unstored.delete(item);
  try {
    for (const item of Object.keys(localStorage).filter(isGone)) localStorage.removeItem(item);
  } catch {
    // Nothing was stored.
  }
}

const readDevice = (): { device: string; pupils: Pupil[] } =>
  readItem(PUPILS, { device: crypto.getRandomValues(new Uint32Array(2)).join(), pupils: [] });

export const pupilsHere = (): Pupil[] => readDevice().pupils;

export const pupilNamed = (name: string): Pupil | undefined =>
  pupilsHere().find((pupil) => wordsOf(pupil.name) === wordsOf(name));

export function addPupil(name: string): Pupil {
  const { device, pupils } = readDevice();
  const pupil = { id: hash(`${wordsOf(name)} ${device}`, PUPIL_LENGTH), name };
  writeItem(PUPILS, { device, pupils: [...pupils, pupil] });
  return pupil;
}

/** The storage key of this pupil, in the game that has `key`. */
export const keyOf = (key: string, { id }: Pupil): string => `${key}/pupil-${id}`;

/** With their progress in every lesson. */
export function removePupil(pupil: Pupil): void {
  const { device, pupils } = readDevice();
  writeItem(PUPILS, { device, pupils: pupils.filter(({ id }) => id !== pupil.id) });
  removeItems((item) => item.startsWith('lian-lian-kan') && item.endsWith(keyOf('', pupil)));
}
