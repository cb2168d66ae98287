// From lines of cells to a table, with a question where the columns leave a choice.
import { appendTable } from './append.js';
import { filledCells, type Line } from './line.js';
import { byHeading } from './markdown.js';
import { guess, ListError } from './messages.js';
import { ask } from './questions.js';
import { likelyRoles, orderWithNoteBesideItsWord } from './roles.js';
import { markRowKinds } from './row-kinds.js';
import { withColumns, type Role, type Row, type Table } from './table.js';
import { withoutLeadingClasses } from './word-classes.js';

/** A cell, and what was split from it. */
const PARTS = { cells: undefined, readings: 'note', classes: 'ignore' } as const;
type Part = keyof typeof PARTS;

/** What a formula or a tick box that was filled down leaves in the rows below a list. */
const FILLER = /^(?:0|false|falsch|faux|falso|#N\/A)?$/i;

const isFiller = ({ cells }: Line): boolean =>
  cells.length > 2 && cells.every((cell) => FILLER.test(cell));

const DASH = /^[-–—]$/;

/** In a wide table, a dash that comes again and again stands for an empty cell. */
function withoutBlanks(lines: Line[]): Line[] {
  const wide = new Set(lines.filter(({ cells }) => cells.length > 3));
  const dashes = [...wide].flatMap(({ cells }) => cells.filter((cell) => DASH.test(cell)));
  if (dashes.length < 3) return lines;
  return lines.map((line) =>
    wide.has(line) ? { ...line, cells: line.cells.map((cell) => cell.replace(DASH, '')) } : line,
  );
}

const sidesIn = (roles: Role[]): string => `${roles.indexOf('face')} ${roles.indexOf('partner')}`;

/** To save paper, people set two lists side by side. This is the right one below the left. */
function stacked(table: Table, likely: Role[][]): Table[] {
  const used = [...table.roles.keys()].filter((at) =>
    likely.some((roles) => roles[at] === 'face' || roles[at] === 'partner'),
  );
  if (used.length !== 4) return [];
  const roles: Role[] = ['face', 'partner'];
  const [left, right] = [used.slice(0, 2), used.slice(2)].map(
    (half) => withColumns(table, half).rows,
  );
  const below = right.filter(({ kind, cells }) => kind === 'entry' && cells.some(Boolean));
  return [{ roles, rows: [...left, ...below] }];
}

function toOneTable(lines: Line[], known: Role[] | undefined, ignored: number[]): Table {
  const marked = withoutLeadingClasses(
    markRowKinds(withoutBlanks(lines).map((line) => (isFiller(line) ? { cells: [''] } : line))),
  );
  const filled = marked.filter((line) => filledCells(line).length > 0);
  if (filled.length === 0) throw new ListError('empty');
  const width = Math.max(...filled.map(({ cells }) => cells.length));
  const columns = [...new Array(width).keys()]
    .flatMap((index) => Object.keys(PARTS).map((part) => ({ index, part: part as Part })))
    .filter(({ index, part }) => filled.some((line) => line[part]?.[index]));
  const cellsOf = (line: Line): string[] =>
    columns.map(({ index, part }) => line[part]?.[index] ?? '');
  const rows = filled.map((line): Row => ({
    kind: line.kind ?? 'entry',
    cells: cellsOf(line),
    ...(line.asEntry && { asEntry: cellsOf(line.asEntry) }),
    ...(line.mark && { mark: line.mark }),
    ...(line.guess && { guess: line.guess }),
  }));

  const given = columns.map(({ index, part }) =>
    ignored.includes(index) ? 'ignore' : PARTS[part],
  );
  // A reading is a note only while its own cell is shown.
  const likely = likelyRoles(rows, given).map((roles) =>
    roles.map((role, at) =>
      columns[at].part === 'readings' && roles[at - 1] === 'ignore' ? 'ignore' : role,
    ),
  );
  const isKnown = known?.length === given.length && likely.map(sidesIn).includes(sidesIn(known));
  const [roles, ...others] = isKnown ? [known] : likely;

  // What is odd about a cell matters only if the cell may be shown.
  const shown = columns.filter((_, at) => [roles, ...others].some((each) => each[at] !== 'ignore'));
  for (const [at, { cellGuesses = [], guess: ofLine }] of filled.entries()) {
    const ofCell = shown.map(({ index }) => cellGuesses[index]).find(Boolean);
    if (ofCell && !ofLine) rows[at].guess = ofCell;
  }

  const order = isKnown ? [...roles.keys()] : orderWithNoteBesideItsWord({ rows, roles });
  const reordered = others.map((each) => ({ roles: order.map((index) => each[index]) }));
  return ask(
    withColumns({ rows, roles }, order),
    guess(roles.length > 2 ? 'columns' : 'marks', roles.length),
    [...(isKnown ? [] : stacked({ rows, roles }, likely)), ...reordered],
  );
}

/** `known`: the roles of the list that this one joins. `ignored`: an export's own columns. */
export function toTable(lines: Line[], known?: Role[], ignored: number[] = []): Table {
  return byHeading(lines)
    .map((list) => toOneTable(list, known, ignored))
    .reduce(appendTable);
}
