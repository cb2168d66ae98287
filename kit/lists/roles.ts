// Gives each column its role, by the evidence.
import {
  columnsOf,
  isMostly,
  isPronunciation,
  OTHER_SCRIPT,
  isRowNumber,
  isSpeltOut,
  isTranscription,
  MARGIN,
  weigh,
  type Column,
} from './columns.js';
import { shareOf } from './line.js';
import { sideOfNote, type Role, type Row, type Table } from './table.js';

/** Up to here, a column of numbers beside one of words is taken for a lesson on them. */
const FEW_NUMBERS = 12;
const ROMANISED = /^[\p{sc=Latin}\p{M}\s'’ʿʾ?!.-]+$/u;

/** Between a word in another script and its meaning usually stands how to say it. */
function saysWord([word, next, last]: Column[]): Column | undefined {
  const fits = last && isMostly(word, OTHER_SCRIPT) && !next.meaning && isMostly(next, ROMANISED);
  return fits ? next : undefined;
}

/**
 * The roles that are about as likely as the best, which comes first. `given` has those that the format
 * itself states.
 */
export function likelyRoles(rows: Row[], given: (Role | undefined)[]): Role[][] {
  const columns = columnsOf(rows).filter(({ texts }) => texts.length > 0);
  const open = columns.filter(({ index }) => !given[index]);
  const weights = new Map(open.map((column) => [column, weigh(column, columns)]));
  // A tile has room for one way to say its word.
  const spoken =
    open.find(({ meaning }) => meaning === 'pronunciation') ??
    open.find((column) => isPronunciation(column, columns) && column.meaning !== 'other');
  const notes = open.filter((column) => column === spoken || column.meaning === 'note');
  const sound = notes.length === 0 && saysWord(open.filter((each) => weights.get(each)! > -MARGIN));
  if (sound) weights.set(sound, weights.get(sound)! - 0.5);

  function rolesFor(face?: Column, partner?: Column): Role[] {
    const roles = given.map((role) => role ?? 'ignore');
    for (const { index } of notes) roles[index] = 'note';
    if (sound && face && face.index < sound.index) roles[sound.index] = 'note';
    roles[face?.index ?? 0] = 'face';
    if (partner) roles[partner.index] = 'partner';
    return roles;
  }

  if (open.length <= 2) {
    const [first, second] = open;
    const mayBeNumbering =
      second && first.texts.length > FEW_NUMBERS && isRowNumber(first) && !isSpeltOut(first, open);
    return [rolesFor(first, second), ...(mayBeNumbering ? [rolesFor(second)] : [])];
  }
  // All else being equal, people write the word first and its partner next.
  const weightOf = (column: Column): number => weights.get(column)! - open.indexOf(column) / 20;
  // Of two translations, one is that of an example, or into another language.
  const clash = (pair: Column[]): number =>
    pair.every(({ meaning }) => meaning === 'translation') ? MARGIN : 0;
  const pairs = open
    .flatMap((face, at) => open.slice(at + 1).map((partner) => [face, partner]))
    .map((pair) => ({ pair, weight: weightOf(pair[0]) + weightOf(pair[1]) - clash(pair) }))
    .sort((a, b) => b.weight - a.weight);
  return pairs
    .filter(({ weight }) => weight > pairs[0].weight - MARGIN)
    .map(({ pair }) => rolesFor(...pair));
}

const initialOf = (text = ''): string | undefined => /\p{L}/u.exec(text.toLowerCase())?.[0];

/** A transcription is that of a word in Latin letters, which starts alike. Pinyin or kana is not. */
function wordOf(note: Column, sides: Column[], rows: Row[]): Column | undefined {
  const fitting = sides.filter((side) => isMostly(side, OTHER_SCRIPT) !== isTranscription(note));
  const words = fitting.length > 0 ? fitting : sides;
  if (words.length < 2) return words[0];
  const [face, partner] = words.map(({ index }) =>
    shareOf(rows, ({ cells }) => initialOf(cells[index]) === initialOf(cells[note.index])),
  );
  return face === partner ? undefined : words[Number(partner > face)];
}

/** The columns in order. In `猫, cat, māo` the pronunciation is that of 猫, so it moves to follow that. */
export function orderWithNoteBesideItsWord({ rows, roles }: Table): number[] {
  const order = [...roles.keys()];
  const columns = columnsOf(rows);
  const note = columns.find(
    (column) => roles[column.index] === 'note' && isPronunciation(column, columns),
  );
  const sides = columns.filter(({ index }) => ['face', 'partner'].includes(roles[index]));
  const word = note && wordOf(note, sides, rows);
  if (!word || sideOfNote(roles, note.index) === roles[word.index]) return order;
  return order
    .filter((index) => index !== note.index)
    .flatMap((index) => (index === word.index ? [index, note.index] : [index]));
}
