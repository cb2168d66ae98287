import type { ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Cell } from '../../engine/types.js';
import { create } from '../create.js';
import { describeCell, faceElement } from './faces.js';
import { onScreen, sizeOnScreen } from './geometry.js';
import type { BoardState, RenderContext } from '../state.js';

/** A cell's marks. With its face they make one number, which tells when to draw it again. */
const SELECTED = 1;
const HINTED = 2;
const CURSOR = 4;
const MARKS = 8;

/** The classic boards appear at once. Larger ones take a few frames, and so make no long task. */
const FACES_A_FRAME = 144;

const faceOf = (code: number): number => Math.floor(code / MARKS);

function codesOf({ faces, selected, hinted, cursor }: BoardState): number[][] {
  const codes = faces.map((row) => row.map((face) => face * MARKS));
  const mark = (cell: Cell | undefined, bit: number): unknown =>
    cell && (codes[cell[0]][cell[1]] += bit);
  mark(selected, SELECTED);
  mark(cursor, CURSOR);
  for (const cell of hinted ?? []) mark(cell, HINTED);
  return codes;
}

function setAttributes(element: Element, attributes: Record<string, string | false>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

function cellAttributes(
  cell: Cell,
  code: number,
  context: RenderContext,
  isCovered: boolean,
): Record<string, string | false> {
  const face = faceOf(code);
  const isTile = face !== 0;
  const marks = `${code & SELECTED ? ' selected' : ''}${code & HINTED ? ' hinted' : ''}`;
  const side = isCovered ? ' covered' : face < 0 ? ' second-side' : '';
  const isPlace = context.plan.places[cell[0] * context.plan.rules.columns + cell[1]];
  return {
    role: 'gridcell',
    class: isTile ? `cell tile${side}${marks}` : isPlace ? 'cell cleared' : 'cell',
    part: isTile && `tile${marks}`,
    'data-row': isTile && `${cell[0]}`,
    'data-column': isTile && `${cell[1]}`,
    tabindex: code & CURSOR ? '0' : '-1',
    'aria-selected': isTile && `${!!(code & SELECTED)}`,
    'aria-label': !isCovered && describeCell(cell, face, context),
  };
}

function fillGrid(grid: Element, [rows, columns]: Cell): void {
  if (grid.childElementCount === rows && grid.firstElementChild!.childElementCount === columns)
    return;
  const row = create('div', { className: 'row' });
  setAttributes(row, { role: 'row' });
  while (row.childElementCount < columns) row.append(create('div'));
  grid.replaceChildren();
  while (grid.childElementCount < rows) grid.append(row.cloneNode(true));
}

class Cells extends Directive {
  #drawn?: { codes: number[][]; context: RenderContext; isCovered: boolean };
  /** Tiles that still wait for their face. */
  readonly #blank = new Map<Element, number>();
  #frame = 0;

  render(board: BoardState, context: RenderContext): unknown {
    return [board, context];
  }

  override update(
    { element: grid }: ElementPart,
    [board, context]: [BoardState, RenderContext],
  ): void {
    const { isCovered } = board;
    const drawn = this.#drawn;
    const before =
      drawn?.context === context && drawn.isCovered === isCovered ? drawn.codes : undefined;
    const codes = codesOf(board);
    fillGrid(grid, sizeOnScreen(context));
    codes.forEach((line, row) =>
      line.forEach((code, column) => {
        const old = before?.[row][column];
        if (code === old) return;
        const [down, across] = onScreen([row, column], context.fit.turned);
        const element = grid.children[down].children[across];
        const face = faceOf(code);
        setAttributes(element, cellAttributes([row, column], code, context, isCovered));
        if (old !== undefined && faceOf(old) === face) return;
        element.replaceChildren();
        if (face && !isCovered) this.#blank.set(element, face);
        else this.#blank.delete(element);
      }),
    );
    this.#drawn = { codes, context, isCovered };
    if (this.#blank.size <= FACES_A_FRAME) this.#showFaces();
    else this.#frame ||= requestAnimationFrame(this.#showFaces);
  }

  readonly #showFaces = (): void => {
    for (const [element, face] of [...this.#blank].slice(0, FACES_A_FRAME)) {
      element.append(faceElement(face, this.#drawn!.context));
      this.#blank.delete(element);
    }
    cancelAnimationFrame(this.#frame);
    this.#frame = this.#blank.size && requestAnimationFrame(this.#showFaces);
  };
}

/**
 * Fills the grid with rows and cells, and afterwards touches only the cells that change. A template
 * for each cell would make the start of a large board a long task.
 */
export const cells = directive(Cells);
