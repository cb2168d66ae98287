// Adds one list to another.
import { sideOfNote, withColumns, withQuestions, type Question, type Table } from './table.js';

/** Every column has its place in this order, in which each note follows its side. */
function placesOf({ roles }: Table): string[] {
  const names = roles.map((role, column) => {
    if (role === 'ignore') return '3';
    const side = role === 'note' ? sideOfNote(roles, column) : role;
    return `${side === 'partner' ? 2 : 1} ${role === 'note' ? 'b' : 'a'}`;
  });
  return names.map((name, column) => {
    const earlier = names.slice(0, column).filter((other) => other === name);
    return `${name} ${earlier.length}`;
  });
}

/** Among other rows the columns may move, so each other reading takes its own rows along. */
function questionsWithRows({ rows, questions = [] }: Table): Question[] {
  return questions.map((question) => {
    const own = rows.filter(({ part }) => part === question.part);
    return { ...question, others: question.others.map((other) => ({ rows: own, ...other })) };
  });
}

/** A list that has just been read is part 0. */
function asNextPart(more: Table, { questions = [] }: Table): Table {
  if (!more.questions) return more;
  const part = Math.max(-1, ...questions.map((question) => question.part)) + 1;
  return {
    ...more,
    rows: more.rows.map((row) => ({ ...row, part })),
    questions: more.questions.map((question) => ({ ...question, part })),
  };
}

/** The rows of both tables, with their columns lined up by role. */
export function joinRows(table: Table, more: Table): Table {
  const parts = [table, more].map((part) => ({ ...part, places: placesOf(part) }));
  const roleAt = new Map(
    parts.flatMap(({ places, roles }) => places.map((place, column) => [place, roles[column]])),
  );
  const all = roleAt.size === table.roles.length ? parts[0].places : [...roleAt.keys()].sort();
  return {
    roles: all.map((place) => roleAt.get(place)!),
    rows: parts.flatMap(
      (part) =>
        withColumns(
          part,
          all.map((place) => part.places.indexOf(place)),
        ).rows,
    ),
  };
}

/** A table with a list that has just been read below it, and the open questions of both. */
export function appendTable(table: Table, more: Table): Table {
  if (table.rows.length === 0) return more;
  const next = asNextPart(more, table);
  return withQuestions(joinRows(table, next), [table, next].flatMap(questionsWithRows));
}
