import { isObject } from '../engine/json.js';
import { toEntries, type Face, type TileEntry } from '../tiles/face.js';
import { findMisreading } from '../tiles/misreading.js';
import { MOST_PIECES, splitPastedList, type PastedEntry } from '../tiles/pasted-list.js';
import type { Notes } from './descriptor.js';
import type { Fault } from './fault.js';
import { BadValue, checkAccents, json, refuse, unwrap } from './typed-text.js';

const MAX_ENTRIES = 1000;
const MAX_TEXT_LENGTH = 200;
const EXPECTED = 'a list of faces, or of pairs such as cat=猫';
/** Unlike the pronunciations `[kæt]` and `['æpl]`. */
const LOOKS_LIKE_JSON = /^[[［][\d\s,]*(?:[[{［｛"“”＂]|'[^'\]]*'|\]$)/;
/** What a list copied from a chat or a Markdown file comes in. */
const CODE_FENCE = /^```\w*\r?\n|\n```$/g;

const tidy = (text: string): string =>
  checkAccents(text).normalize('NFC').replace(/\s+/g, ' ').trim();
/** A character takes at most two code units, so the rest need not be counted. */
const isTooLong = (text: string): boolean =>
  [...text.slice(0, 2 * MAX_TEXT_LENGTH + 1)].length > MAX_TEXT_LENGTH;
const isText = (value: unknown): value is string => typeof value === 'string' && !!value.trim();

/** An entry's place in the list, from 1, and how its first face begins. */
interface Place {
  entry: number;
  start: string;
}

const placeOf = (first: unknown, index: number): Place => ({
  entry: index + 1,
  start: isText(first) ? first.trim().slice(0, 30) : '',
});
const nameOf = ({ entry, start }: Place): string => `entry ${entry}${start && ` (${start})`}`;

const miscounted = (faces: unknown[], place: Place): Fault => ({
  reason: faces.length > 2 ? 'tooManyFaces' : 'missingFace',
  ...place,
});
const overlong = (place: Place): Fault => ({
  reason: 'faceTooLong',
  ...place,
  max: MAX_TEXT_LENGTH,
});

function readFace(face: unknown, place: Place): Face {
  if (typeof face === 'number') return String(face);
  if (isText(face)) return tidy(face);
  if (isObject(face)) {
    const { text, lang, note, src, alt, audio } = face;
    const clip = isText(audio) && { audio: audio.trim() };
    if (isText(src)) return { src: src.trim(), alt: isText(alt) ? tidy(alt) : '', ...clip };
    if (isText(text)) {
      return {
        text: tidy(text),
        ...(isText(lang) && { lang: lang.trim() }),
        ...((isText(note) || typeof note === 'number') && { note: readNote(String(note), place) }),
        ...clip,
      };
    }
  }
  return refuse(`text, {text} or {src, alt} for each face, but ${nameOf(place)} lacks one`, {
    reason: 'missingFace',
    ...place,
  });
}

function readNote(note: string, place: Place): string {
  const tidied = tidy(note);
  return isTooLong(tidied)
    ? refuse(
        `at most ${MAX_TEXT_LENGTH} characters a note, but ${nameOf(place)} has more`,
        overlong(place),
      )
    : tidied;
}

function readEntry(given: unknown, index: number): TileEntry {
  const faces: unknown[] = Array.isArray(given) ? given : [given];
  const place = placeOf(faces[0], index);
  if (faces.length !== 1 && faces.length !== 2) {
    refuse(
      `one or two faces an entry, but ${nameOf(place)} has ${faces.length}`,
      miscounted(faces, place),
    );
  }
  const read = [...faces].map((face) => readFace(face, place));
  const entry = read.length === 1 ? read[0] : (read as [Face, Face]);
  if (toEntries([entry])[0].faces.some(({ src, name }) => !src && isTooLong(name))) {
    refuse(
      `at most ${MAX_TEXT_LENGTH} characters a face, but entry ${index + 1} has more`,
      overlong(place),
    );
  }
  return entry;
}

function readColumns({ faces, line }: PastedEntry, index: number): string[] {
  if (faces.length <= 2 && faces.every(isText)) return faces;
  const count = faces.length > MOST_PIECES ? 'thousands' : faces.length;
  const fault = faces.length > 2 ? `has ${count}` : 'lacks one';
  const place = placeOf(faces[0], index);
  const onLine = line ? `, on line ${line}` : '';
  return refuse(
    `two columns with = or a tab between them, but ${nameOf(place)} ${fault}${onLine}`,
    miscounted(faces, place),
  );
}

/** With `notes`, entries that cannot be used are left out, for as long as one is left. */
function readEntries<Given>(
  list: Given[],
  read: (given: Given, index: number) => TileEntry,
  notes?: Notes,
): TileEntry[] {
  const faults: BadValue[] = [];
  const tiles = list.flatMap((given, index) => {
    try {
      return [read(given, index)];
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      faults.push(error);
      return [];
    }
  });
  const [first] = faults;
  if (first && (!notes || tiles.length === 0)) throw first;
  if (first) {
    const outcome = `The game leaves out ${faults.length} of ${list.length} entries`;
    notes!.leftOut(new BadValue(`${first.message}. ${outcome}`, first.fault));
  }
  return tiles;
}

/** The owner's tiles, from a pasted list, JSON or an array. An empty list is no list. */
export function readTiles(value: unknown, notes?: Notes): TileEntry[] | undefined {
  let list = value;
  let pasted: PastedEntry[] | undefined;
  if (typeof value === 'string') {
    const text = unwrap(value).replace(CODE_FENCE, '');
    if (LOOKS_LIKE_JSON.test(text)) list = json(text, EXPECTED);
    else list = pasted = splitPastedList(text, MAX_ENTRIES);
  }
  if (!Array.isArray(list)) return refuse(EXPECTED);
  if (list.length > MAX_ENTRIES) {
    refuse(`at most ${MAX_ENTRIES} entries`, { reason: 'tooManyEntries', max: MAX_ENTRIES });
  }
  const tiles = readEntries(
    list.filter((entry) => typeof entry !== 'string' || isText(entry)),
    (entry, index) => readEntry(pasted ? readColumns(entry, index) : entry, index),
    notes,
  );
  const doubt = pasted && findMisreading(pasted);
  if (doubt) notes?.doubt(doubt);
  return tiles.length > 0 ? tiles : undefined;
}
