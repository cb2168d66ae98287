import { isObject } from '../engine/json.js';
import { toEntries, type Face, type TileEntry } from '../tiles/face.js';
import { splitPastedList } from '../tiles/pasted-list.js';
import { json, refuse, unwrap } from './typed-text.js';

const MAX_ENTRIES = 1000;
const MAX_TEXT_LENGTH = 200;
const EXPECTED = 'a list of faces, or of pairs such as cat=猫';
/** Unlike the pronunciations `[kæt]` and `['æpl]`. */
const LOOKS_LIKE_JSON = /^[[［][\d\s,]*(?:[[{［｛"“”＂]|'[^'\]]*'|\]$)/;
/** What a list copied from a chat or a Markdown file comes in. */
const CODE_FENCE = /^```\w*\r?\n|\n```$/g;

const tidy = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();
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
  return [...tidied].length > MAX_TEXT_LENGTH
    ? refuse(`at most ${MAX_TEXT_LENGTH} characters a note, but ${where} has more`)
    : tidied;
}

function readEntry(entry: unknown, index: number): TileEntry {
  const faces: unknown[] = Array.isArray(entry) ? entry : [entry];
  const where = `entry ${index + 1}${isText(faces[0]) ? ` (${faces[0].trim().slice(0, 30)})` : ''}`;
  if (faces.length === 1) return readFace(faces[0], where);
  if (faces.length !== 2) refuse(`one or two faces an entry, but ${where} has ${faces.length}`);
  return [readFace(faces[0], where), readFace(faces[1], where)];
}

/** The owner's tiles, from a pasted list, JSON or an array. An empty list is no list. */
export function readTiles(value: unknown): TileEntry[] | undefined {
  let list = value;
  if (typeof value === 'string') {
    const text = unwrap(value).replace(CODE_FENCE, '');
    list = LOOKS_LIKE_JSON.test(text) ? json(text, EXPECTED) : splitPastedList(text, MAX_ENTRIES);
  }
  if (!Array.isArray(list)) return refuse(EXPECTED);
  if (list.length > MAX_ENTRIES) refuse(`at most ${MAX_ENTRIES} entries`);
  const tiles = list.filter((entry) => typeof entry !== 'string' || isText(entry)).map(readEntry);
  for (const { index, faces } of toEntries(tiles)) {
    if (faces.some(({ src, name }) => !src && [...name].length > MAX_TEXT_LENGTH)) {
      refuse(`at most ${MAX_TEXT_LENGTH} characters a face, but entry ${index + 1} has more`);
    }
  }
  return tiles.length > 0 ? tiles : undefined;
}
