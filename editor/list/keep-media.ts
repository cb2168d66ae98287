// A list that is pasted again has only words. The pictures and clips of the old one go with them.
import { editRow, type Row, type Side, type Table } from '../../kit/lists/index.js';
import { withSource } from './add-media.js';

const SIDES: Side[] = ['face', 'partner'];

type Words = Record<Side, string>;

function wordsIn({ roles }: Table, { cells }: Row): Words {
  const [face, partner] = SIDES.map((side) => cells[roles.indexOf(side)]?.trim() ?? '');
  return { face, partner };
}

/** The same pair, or else the only one with the same word, or with the same partner. */
function placeOf(words: Words, all: Words[]): number | undefined {
  const [byFace, byPartner] = SIDES.map((side) =>
    [...all.keys()].filter((at) => words[side] && all[at][side] === words[side]),
  );
  const same = byFace.find((at) => all[at].partner === words.partner);
  return same ?? [byFace, byPartner].find(({ length }) => length === 1)?.[0];
}

function withMediaOf(old: Table, table: Table): Table {
  const all = table.rows.map((row) => wordsIn(table, row));
  for (const row of old.rows.filter((row) => row.pictures ?? row.clips ?? row.languages)) {
    const words = wordsIn(old, row);
    const index = placeOf(words, all);
    if (index === undefined) continue;
    for (const side of SIDES) {
      const { pictures, clips, languages } = table.rows[index];
      const [picture, clip] = [row.pictures?.[side], row.clips?.[side]];
      if (picture && !pictures?.[side])
        table = withSource(table, { index, side }, 'pictures', picture);
      // A clip of a word that has changed would say the wrong thing.
      if (all[index][side] !== words[side]) continue;
      if (clip && !clips?.[side]) table = withSource(table, { index, side }, 'clips', clip);
      if (row.languages?.[side])
        table = editRow(table, index, { languages: { [side]: row.languages[side], ...languages } });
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
