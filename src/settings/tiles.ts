import { isObject } from '../engine/json.js';
import { toEntries, type Face, type TileEntry } from '../tiles/face.js';
import { findMisreading } from '../tiles/misreading.js';
import { MOST_PIECES, splitPastedList, type PastedEntry } from '../tiles/pasted-list.js';
import { checkAccents, json, refuse, unwrap } from './typed-text.js';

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

function readFace(face: unknown, where: string): Face {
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
        ...((isText(note) || typeof note === 'number') && { note: readNote(String(note), where) }),
        ...clip,
      };
    }
  }
  return refuse(`text, {text} or {src, alt} for each face, but ${where} lacks one`);
}

function readNote(note: string, where: string): string {
  const tidied = tidy(note);
  return isTooLong(tidied)
    ? refuse(`at most ${MAX_TEXT_LENGTH} characters a note, but ${where} has more`)
    : tidied;
}

const nameOf = (first: unknown, index: number): string =>
  `entry ${index + 1}${isText(first) ? ` (${first.trim().slice(0, 30)})` : ''}`;

function readEntry(given: unknown, index: number): TileEntry {
  const faces: unknown[] = Array.isArray(given) ? given : [given];
  const where = nameOf(faces[0], index);
  if (faces.length !== 1 && faces.length !== 2) {
    refuse(`one or two faces an entry, but ${where} has ${faces.length}`);
  }
  const read = [...faces].map((face) => readFace(face, where));
  const entry = read.length === 1 ? read[0] : (read as [Face, Face]);
  if (toEntries([entry])[0].faces.some(({ src, name }) => !src && isTooLong(name))) {
    refuse(`at most ${MAX_TEXT_LENGTH} characters a face, but entry ${index + 1} has more`);
  }
  return entry;
}

function readColumns({ faces, line }: PastedEntry, index: number): string[] {
  if (faces.length <= 2 && faces.every(isText)) return faces;
  const count = faces.length > MOST_PIECES ? 'thousands' : faces.length;
  const fault = faces.length > 2 ? `has ${count}` : 'lacks one';
  const place = line ? `, on line ${line}` : '';
  return refuse(
    `two columns with = or a tab between them, but ${nameOf(faces[0], index)} ${fault}${place}`,
  );
}

/** The owner's tiles, from a pasted list, JSON or an array. An empty list is no list. */
export function readTiles(value: unknown, warn?: (doubt: string) => void): TileEntry[] | undefined {
  let list = value;
  let pasted: PastedEntry[] = [];
  if (typeof value === 'string') {
    const text = unwrap(value).replace(CODE_FENCE, '');
    const isJson = LOOKS_LIKE_JSON.test(text);
    pasted = isJson ? [] : splitPastedList(text, MAX_ENTRIES);
    list = isJson ? json(text, EXPECTED) : pasted.map(readColumns);
  }
  if (!Array.isArray(list)) return refuse(EXPECTED);
  if (list.length > MAX_ENTRIES) refuse(`at most ${MAX_ENTRIES} entries`);
  const tiles = list.filter((entry) => typeof entry !== 'string' || isText(entry)).map(readEntry);
  const doubt = findMisreading(pasted);
  if (doubt) warn?.(doubt);
  return tiles.length > 0 ? tiles : undefined;
}
