import { html, type TemplateResult } from 'lit';
import { check, type Settings } from '../../kit/settings/index.js';
import { counted, digits, language, msg } from '../../kit/language/index.js';
import { options, problemList, segmented, valueOf, type Choice } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';
import { MARKS, MAX_SIDE, resize, toDrawing, toGrid, type Grid, type Mark } from './drawing.js';

type Place = [row: number, column: number];

const brushes = (): Record<Mark, { label: string; help: string }> => ({
  '#': { label: msg('Tile'), help: msg('A tile to match.') },
  '.': { label: msg('Hole'), help: msg('An empty place. Lines pass through it.') },
  X: { label: msg('Stone'), help: msg('No line passes a stone.') },
  '*': { label: msg('Ice'), help: msg('A tile under ice is freed when one beside it goes.') },
});

/** A stroke is looked at every so many pixels, which is well under a cell. */
const STROKE_STEP = 6;

const STEPS: Record<string, Place> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function placeOf(target: EventTarget | null): Place | undefined {
  const { row, column } = (target as HTMLElement | null)?.dataset ?? {};
  return row ? [Number(row), Number(column)] : undefined;
}

/** Paints a board of tiles, holes, stones and ice, by pointer or by keyboard. */
export class BoardPainter extends LightElement {
  static override properties = {
    drawing: { attribute: false },
    brush: { state: true },
    cursor: { state: true },
  };
  declare drawing: string;
  /** Those to start again from. */
  declare shapes: Choice[];
  declare onPaint: (drawing: string) => void;
  declare onShape: (board: Settings) => void;
  declare private brush: Mark;
  declare private cursor: Place;
  /** Where the stroke has got to, while there is one. */
  #pointer?: PointerEvent;

  constructor() {
    super();
    this.brush = '.';
    this.cursor = [0, 0];
  }

  #change(grid: Grid): void {
    if (toDrawing(grid) === this.drawing) return;
    // A quick stroke reaches its next cell before the new drawing comes back.
    this.drawing = toDrawing(grid);
    this.onPaint(this.drawing);
  }

  #paint(targets: (EventTarget | null)[]): void {
    const grid = toGrid(this.drawing);
    for (const place of targets.map(placeOf)) {
      if (!place) continue;
      grid[place[0]][place[1]] = this.brush;
      this.cursor = place;
    }
    this.#change(grid);
  }

  #startStroke(event: PointerEvent): void {
    if (event.button !== 0) return;
    // The stroke goes on to the edge, even if the pointer is next seen far beyond it.
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointer = event;
    this.#paint([event.target]);
  }

  /** A quick pointer reports only a few places, so this paints the line between them. */
  #stroke(to: PointerEvent): void {
    const from = this.#pointer;
    if (from?.pointerId !== to.pointerId) return;
    this.#pointer = to;
    const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
    const steps = Math.ceil(Math.hypot(across, down) / STROKE_STEP);
    const root = this.getRootNode() as Document | ShadowRoot;
    const shares = [...Array(steps).keys()].map((step) => (step + 1) / steps);
    this.#paint(
      shares.map((share) =>
        root.elementFromPoint(from.clientX + across * share, from.clientY + down * share),
      ),
    );
  }

  #onKey(event: KeyboardEvent): void {
    const [step, place] = [STEPS[event.key], placeOf(event.target)];
    if (!step || !place) return;
    event.preventDefault();
    const next: Place = [place[0] + step[0], place[1] + step[1]];
    const cell = this.querySelector<HTMLElement>(
      `[data-row="${next[0]}"][data-column="${next[1]}"]`,
    );
    if (cell) this.cursor = next;
    cell?.focus();
  }

  #stepper(
    [fewer, text, more]: string[],
    count: number,
    resizeTo: (count: number) => Grid,
  ): TemplateResult {
    const button = (sign: string, label: string, wanted: number): TemplateResult =>
      html`<button
        type="button"
        class="icon-button"
        aria-label=${label}
        aria-disabled=${wanted < 1 || wanted > MAX_SIDE}
        @click=${() => this.#change(resizeTo(wanted))}
      >
        ${sign}
      </button>`;
    return html`<div class="stepper">
      ${button('−', fewer, count - 1)}<span>${text}</span>${button('+', more, count + 1)}
    </div>`;
  }

  #size(grid: Grid): TemplateResult {
    const [rows, columns] = [grid.length, grid[0].length];
    const rowsText = counted(rows, msg('{0} row', [rows]), msg('{0} rows', [rows]));
    const columnsText = counted(
      columns,
      msg('{0} column', [columns]),
      msg('{0} columns', [columns]),
    );
    return html`<div class="actions">
      ${this.#stepper([msg('Fewer rows'), rowsText, msg('More rows')], rows, (count) => resize(grid, count, columns))}
      ${this.#stepper([msg('Fewer columns'), columnsText, msg('More columns')], columns, (count) => resize(grid, rows, count))}
    </div>`;
  }

  #startAgain(grid: Grid): TemplateResult {
    const size = { rows: String(grid.length), columns: String(grid[0].length) };
    const label = msg('Start again from a shape');
    const start = (event: Event): void => {
      this.onShape({ ...size, layout: valueOf(event) });
      (event.target as HTMLSelectElement).value = '';
    };
    return html`<div class="select" data-chosen=${label}>
      <select aria-label=${label} @change=${start}>
        ${options([{ value: '', label }, ...this.shapes], '')}
      </select>
    </div>`;
  }

  #cells(grid: Grid): TemplateResult[] {
    const cursorRow = Math.min(this.cursor[0], grid.length - 1);
    const cursorColumn = Math.min(this.cursor[1], grid[0].length - 1);
    const texts = brushes();
    const labelOf = (brush: string, row: number, column: number): string =>
      msg('{0}, row {1}, column {2}', [brush, row, column]);
    return grid.flatMap((marks, row) =>
      marks.map(
        (mark, column) =>
          html`<button
            type="button"
            value=${mark}
            data-row=${row}
            data-column=${column}
            tabindex=${row === cursorRow && column === cursorColumn ? 0 : -1}
            aria-label=${labelOf(texts[mark].label, row + 1, column + 1)}
          ></button>`,
      ),
    );
  }

  protected override render(): TemplateResult {
    const grid = toGrid(this.drawing);
    const count = grid.flat().filter((mark) => mark === '#' || mark === '*').length;
    const tiles = digits(count);
    const [problem] = check({ layout: this.drawing }, language());
    const texts = brushes();
    const choices = MARKS.map((value) => ({ value, label: texts[value].label }));
    return html`${segmented(msg('Brush'), choices, this.brush, (brush) => (this.brush = brush))}
      <p class="help">
        ${texts[this.brush].help} ${msg('Drag to paint, or use the arrow keys and Space.')}
      </p>
      <div class="canvas">
        <div
          class="cells"
          role="group"
          aria-label=${msg('Board to paint')}
          .style=${`--columns: ${grid[0].length}`}
          @pointerdown=${this.#startStroke}
          @pointermove=${this.#stroke}
          @lostpointercapture=${() => (this.#pointer = undefined)}
          @click=${({ target }: Event) => this.#paint([target])}
          @keydown=${this.#onKey}
        >
          ${this.#cells(grid)}
        </div>
      </div>
      ${problemList(problem ? [problem.message] : [])} ${this.#size(grid)}
      <p class="help" role="status">
        ${counted(count, msg('{0} tile.', [tiles]), msg('{0} tiles.', [tiles]))}
        ${count % 2 ? msg('That is an odd number, so the one nearest the middle is left out.') : ''}
      </p>
      ${this.#startAgain(grid)}`;
  }
}

customElements.define('llk-board-painter', BoardPainter);
