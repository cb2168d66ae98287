// Gives each column its role, by the evidence.
import {
  columnsOf,
  isMostly,
  isPronunciation,
  OTHER_SCRIPT,
  TRANSCRIPTION,
  weigh,
  type Column,
} from './columns.js';
import { sideOfNote, type Role, type Row, type Table } from './table.js';

/** A pair of columns that weighs this much less than the best is not worth a question. */
const MARGIN = 1.75;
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
  const spoken = open.find(
    (column) => isPronunciation(column, columns) && column.meaning !== 'other',
  );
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

  if (open.length <= 2) return [rolesFor(...open)];
  // All else being equal, people write the word first and its partner next.
  const weightOf = (column: Column): number => weights.get(column)! - open.indexOf(column) / 20;
  const pairs = open
    .flatMap((face, at) => open.slice(at + 1).map((partner) => [face, partner]))
    .map((pair) => ({ pair, weight: weightOf(pair[0]) + weightOf(pair[1]) }))
    .sort((a, b) => b.weight - a.weight);
  return pairs
    .filter(({ weight }) => weight > pairs[0].weight - MARGIN)
    .map(({ pair }) => rolesFor(...pair));
}

/** The columns in order. In `猫, cat, māo` the pronunciation is that of 猫, so it moves to follow that. */
export function orderWithNoteBesideItsWord({ rows, roles }: Table): number[] {
  const order = [...roles.keys()];
  const columns = columnsOf(rows);
  const note = columns.find(
    (column) => roles[column.index] === 'note' && isPronunciation(column, columns),
  );
  const words = columns.filter(
    (column) => ['face', 'partner'].includes(roles[column.index]) && isMostly(column, OTHER_SCRIPT),
  );
  // The English word in `cat, /kæt/, 猫` keeps its transcription.
  if (!note || words.length !== 1 || isMostly(note, TRANSCRIPTION)) return order;
  if (sideOfNote(roles, note.index) === roles[words[0].index]) return order;
  return order
    .filter((index) => index !== note.index)
    .flatMap((index) => (index === words[0].index ? [index, note.index] : [index]));
}
