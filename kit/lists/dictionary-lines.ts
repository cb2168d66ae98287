// Lines copied from a textbook's glossary, which have only spaces between their parts.
import { tidy } from './tidy.js';
import { IPA_LETTER, OTHER_LETTER, REMARK, SHORT_CLASS, TONED_VOWELS } from './letters.js';

type Parts = [word: string, sound: string, meaning: string];

const OTHER_FORMS = String.raw`(?: ?(?=[(（]\p{sc=Latin})${REMARK})?`;
const WORD = String.raw`\p{sc=Latin}(?:[\p{sc=Latin}'’ .-]{0,60}?\p{sc=Latin})??${OTHER_FORMS}`;
/** Textbooks mark the words of a higher level. */
export const LEVEL_MARK = /^[*＊△▲Δ★☆]+ ?(?=\p{sc=Latin})|(?<=\p{sc=Latin})[*＊](?= )/u;
const TRANSCRIPTION = String.raw`/(?:[^/\s]| (?=[^/]{0,60}${IPA_LETTER}))[^/]{0,60}/|\[[^\]]{1,60}\]`;
const MEANING = `[(（]?${OTHER_LETTER}.*`;

/** `apple /ˈæpl/ n. 苹果`, `abandon v. 放弃` and `apple 苹果；苹果树`. */
const LATIN_FIRST = [
  String.raw`^(${WORD})(?: +|[:：] *|(?=\[))(${TRANSCRIPTION}) *([\p{L}(（].*)$`,
  String.raw`^(${WORD})(?: +|[:：] *)()((?:${SHORT_CLASS}[ &/]{0,3}){1,4}${MEANING})$`,
  String.raw`^(${WORD})[:：]? *()(${MEANING})$`,
].map((pattern) => new RegExp(pattern, 'u'));

/** It is no meaning, so its row is marked as having none. */
const CLASS_ALONE = new RegExp(`^${SHORT_CLASS}$`);

const HAN_FIRST = /^(\p{sc=Han}{1,12}) +([(（]?\p{sc=Latin}.*)$/u;
const VOWELS = new RegExp(`[aeiouü${TONED_VOWELS}]+`, 'gi');
const TONE = new RegExp(`[${TONED_VOWELS}]|[a-z][1-4]`, 'i');
const REMARKS = new RegExp(REMARK, 'gu');
/** A line with one of these was split by its writer. */
const SEPARATOR = /[\t=＝|]|^[\p{sc=Latin}\s'’.-]{1,80}(?:[:：]| [–—-] )/u;
const LATIN_COLUMN = /[-–—,;:，；：] *\p{sc=Latin}+(?![\p{sc=Latin}.])/u;

/** In `你好 nǐ hǎo hello`, the pinyin ends once it has a syllable for each character. */
function splitPinyin(line: string): Parts | undefined {
  const [, word, rest] = HAN_FIRST.exec(line) ?? [];
  if (!word) return undefined;
  const pieces = rest.split(' ');
  let taken = 0;
  for (let left = [...word].length; left > 0 && taken < pieces.length; taken++) {
    left -= pieces[taken].match(VOWELS)?.length ?? 0;
    // The r of nǎr is a character of its own.
    if (word.includes('儿') && /[^eēéěè]r$/.test(pieces[taken])) left--;
  }
  const sound = pieces.slice(0, taken).join(' ');
  const meaning = pieces.slice(taken).join(' ');
  const isWhole = /[\p{L}\d)）]$/u.test(sound) && /^[\p{L}\d(]/u.test(meaning);
  return isWhole ? [word, sound.replace(/^[(（]|[)）]$/g, ''), meaning] : undefined;
}

export function splitDictionaryLine(text: string): Parts | undefined {
  const line = tidy(text).replace(LEVEL_MARK, '');
  const match = LATIN_FIRST.map((pattern) => pattern.exec(line)).find(Boolean);
  return match ? [match[1], match[2], match[3].replace(CLASS_ALONE, '')] : splitPinyin(line);
}

/** `苹果 an apple` and `cat 猫, māo` have the shape of such a line too, but are not one. */
export function isDictionaryLine(line: string): boolean {
  const parts = SEPARATOR.test(line.replace(REMARKS, '')) ? undefined : splitDictionaryLine(line);
  if (!parts) return false;
  const [word, sound, meaning] = parts;
  if (/^\p{sc=Han}/u.test(word)) return TONE.test(sound);
  return sound !== '' || !LATIN_COLUMN.test(meaning.replace(REMARKS, ''));
}
