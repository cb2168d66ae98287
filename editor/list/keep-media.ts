// A list that is pasted again has only words. The pictures and clips of the old one go with them.
import { editRow, type Row, type Side, type Table } from '../../kit/lists/index.js';
import { withSource } from './add-media.js';
import { findPair } from './find-pair.js';

const SIDES: Side[] = ['face', 'partner'];

const wordsIn = ({ roles }: Table, { cells }: Row): string[] =>
  SIDES.map((side) => cells[roles.indexOf(side)]?.trim() ?? '');

function withMediaOf(old: Table, table: Table): Table {
  const pairs = table.rows.map((row) => wordsIn(table, row));
  const oldPairs = new Set(old.rows.map((row) => wordsIn(old, row).join('\t')));
  for (const row of old.rows.filter((row) => row.pictures ?? row.clips ?? row.languages)) {
    const words = wordsIn(old, row);
    const index = findPair(words, pairs);
    if (index === undefined) continue;
    const isSame = pairs[index].map((word, at) => word === words[at]);
    // A pair that was there before is no correction of this one.
    if (isSame.includes(false) && oldPairs.has(pairs[index].join('\t'))) continue;
    for (const [at, side] of SIDES.entries()) {
      const [picture, clip, language] = [row.pictures, row.clips, row.languages].map(
        (each) => each?.[side],
      );
      const { pictures, clips, languages } = table.rows[index];
      if (picture && !pictures?.[side])
        table = withSource(table, { index, side }, 'pictures', picture);
      // The clip of a word that has changed would say the wrong thing.
      if (clip && !clips?.[side] && isSame[at])
        table = withSource(table, { index, side }, 'clips', clip);
      if (language)
        table = editRow(table, index, { languages: { [side]: language, ...languages } });
    }
  }
  return table;
}

/** `table`, and each other reading of it, with what its rows had in `old`. */
export function keepMedia(old: Table, table: Table): Table {
  const kept = withMediaOf(old, table);
  const questions = kept.questions?.map((question) => ({
    ...question,
    others: question.others.map(({ rows, ...other }) =>
      rows ? withMediaOf(old, { ...other, rows }) : other,
    ),
  }));
  return questions ? { ...kept, questions } : kept;
}
