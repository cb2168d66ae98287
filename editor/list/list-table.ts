import { html, nothing, type TemplateResult } from 'lit';
import {
  addColumn,
  addRow,
  editCell,
  EMPTY_TABLE,
  explain,
  LIMITS,
  setRole,
  type Doubt,
  type Role,
  type Row,
  type Side,
  type Table,
} from '../../kit/lists/index.js';
import { doubtsIn, tilesIn } from '../design/tiles.js';
import type { Editor } from '../editor.js';
import { counted, digits, language, msg } from '../../kit/language/index.js';
import { isMedia } from '../media/pictures.js';
import { options, problemList, valueOf } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { LightElement } from '../ui/light-element.js';
import { mediaButton } from '../ui/media-button.js';
import { addByName, addPicked, dropOnRow } from './add-media.js';
import { editTable, tableOf } from './edit-table.js';
import { cellsIn, fits, withCells } from './paste-cells.js';
import { rowNotes } from './row-notes.js';
import { rowTools } from './row-tools.js';

const PAGE_SIZE = 25;

const roleNames = (): Record<Role, string> => ({
  face: msg('Word'),
  partner: msg('Partner'),
  note: msg('Note'),
  ignore: msg('Ignore'),
});

const cellNames = (row: number): Record<Role, string> => ({
  face: msg('Word, row {0}', [row]),
  partner: msg('Partner, row {0}', [row]),
  note: msg('Note, row {0}', [row]),
  ignore: msg('Ignore, row {0}', [row]),
});

function countText(table: Table, isSample: boolean): string {
  const tiles = tilesIn(table);
  const [{ length }, count] = [tiles, digits(tiles.length)];
  if (isSample) return msg('{0} pairs, as a sample', [count]);
  return tiles.every(Array.isArray)
    ? counted(length, msg('{0} pair', [count]), msg('{0} pairs', [count]))
    : counted(length, msg('{0} single word', [count]), msg('{0} single words', [count]));
}

/** The list as it was understood, to be checked and edited. */
export class ListTable extends LightElement {
  static override properties = {
    editor: { attribute: false },
    page: { state: true },
    openRow: { state: true },
  };
  declare editor: Editor;
  declare private page: number;
  /** The row whose tools are shown. */
  declare private openRow?: number;
  #lastChecked = -1;

  constructor() {
    super();
    this.page = 0;
  }

  /** Shows a row, and puts the focus in it. */
  async goTo(row: number, control = 'input'): Promise<void> {
    this.page = Math.floor(row / PAGE_SIZE);
    // An edit comes back through the elements above this one.
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>(`[data-index="${row}"] ${control}`)?.focus();
  }

  #addRow(): void {
    // The sample's rows give way to the owner's first.
    const table = this.editor.design.table ?? EMPTY_TABLE;
    const { length } = table.rows;
    if (length >= LIMITS.rows) return this.editor.say(msg('A list holds {0} rows.', [length]));
    editTable(this.editor, () => addRow(table));
    void this.goTo(length);
  }

  #goToNextDoubt(rows: number[]): void {
    this.#lastChecked = rows.find((row) => row > this.#lastChecked) ?? rows[0];
    void this.goTo(this.#lastChecked);
  }

  #onEnter(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    if (index + 1 < tableOf(this.editor).rows.length) void this.goTo(index + 1);
    else this.#addRow();
  }

  /** Other files go on to the page. */
  #onDrop(event: DragEvent, index: number, side?: Side): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (event.defaultPrevented || files.length === 0 || !files.every(isMedia)) return;
    event.preventDefault();
    void dropOnRow(this.editor, files, index, side);
  }

  /** Several lines in the first column are a list, which goes on to the list's box. */
  #onPaste(event: ClipboardEvent, index: number, column: number): void {
    const cells = cellsIn(event.clipboardData?.getData('text/plain') ?? '');
    if (event.defaultPrevented || cells.flat().length === 1) return;
    if (cells.length > 1 && column === 0) return;
    if (!fits(tableOf(this.editor), index, column, cells)) return;
    event.preventDefault();
    editTable(this.editor, (table) => withCells(table, index, column, cells));
  }

  #header(role: Role, column: number): TemplateResult {
    const choose = (event: Event): void =>
      editTable(this.editor, (table) => setRole(table, column, valueOf(event) as Role));
    const roles = Object.entries(roleNames()).map(([value, label]) => ({ value, label }));
    return html`<th scope="col">
      <select aria-label=${msg('Role of column {0}', [column + 1])} @change=${choose}>
        ${options(roles, role)}
      </select>
    </th>`;
  }

  #cell(row: Row, index: number, role: Role, column: number): TemplateResult {
    const side = role === 'face' || role === 'partner' ? role : undefined;
    const picture = side && row.pictures?.[side];
    const edit = (event: Event): void =>
      editTable(
        this.editor,
        (table) => editCell(table, index, column, valueOf(event)),
        `cell-${index}-${column}`,
      );
    return html`<td class=${role} @drop=${(event: DragEvent) => this.#onDrop(event, index, side)}>
      <div>
        ${picture ? html`<img src=${picture} alt=${msg('With a picture')} loading="lazy" />` : nothing}
        <input
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          aria-label=${cellNames(index + 1)[role]}
          aria-describedby="row-${index}-notes"
          .value=${row.cells[column]}
          @input=${edit}
          @paste=${(event: ClipboardEvent) => this.#onPaste(event, index, column)}
          @keydown=${(event: KeyboardEvent) => this.#onEnter(event, index)}
        />
        ${
          side && row.clips?.[side]
            ? html`<span role="img" aria-label=${msg('With a clip')}>${icon('sound')}</span>`
            : nothing
        }
      </div>
    </td>`;
  }

  #row(table: Table, index: number, doubts: Doubt[]): TemplateResult {
    const row = table.rows[index];
    const own = doubts.filter((doubt) => doubt.row === index);
    const notes = rowNotes(this.editor, index, own);
    const isOpen = index === this.openRow;
    const state = row.kind !== 'entry' ? 'unused' : own.length > 0 ? 'doubtful' : '';
    const close = (): void => {
      this.openRow = undefined;
      void this.goTo(Math.max(0, Math.min(index, table.rows.length - 2)), '.icon-button');
    };
    return html`<tbody
      class=${state}
      data-index=${index}
      @drop=${(event: DragEvent) => this.#onDrop(event, index)}
    >
      <tr>
        <th scope="row">${index + 1}</th>
        ${table.roles.map((role, column) => this.#cell(row, index, role, column))}
        <td class="opener">
          <button
            type="button"
            class="icon-button"
            title=${msg('Picture, clip or remove')}
            aria-label=${msg('Picture, clip or remove, row {0}', [index + 1])}
            aria-expanded=${isOpen}
            @click=${() => (this.openRow = isOpen ? undefined : index)}
          >
            ${icon('more')}
          </button>
        </td>
      </tr>
      <tr ?hidden=${notes.length === 0 && !isOpen}>
        <td colspan=${table.roles.length + 2}>
          <div id="row-${index}-notes" class="notes">${notes}</div>
          ${isOpen ? rowTools(this.editor, index, close) : nothing}
        </td>
      </tr>
    </tbody>`;
  }

  #pager(page: number, rows: number): unknown {
    if (rows <= PAGE_SIZE) return nothing;
    const pages = [...Array(Math.ceil(rows / PAGE_SIZE)).keys()].map((each) => {
      const [first, last] = [each * PAGE_SIZE + 1, Math.min(rows, (each + 1) * PAGE_SIZE)];
      return { value: String(each), label: msg('Rows {0} to {1}', [first, last]) };
    });
    const turn = (event: Event): number => (this.page = Number(valueOf(event)));
    return html`<select class="pager" aria-label=${msg('Rows on show')} @change=${turn}>
      ${options(pages, String(page))}
    </select>`;
  }

  #summary(table: Table, doubts: Doubt[]): TemplateResult {
    const rows = [...new Set(doubts.flatMap(({ row }) => row ?? []))].sort((a, b) => a - b);
    const count = digits(rows.length);
    return html`<div class="heading">
      <p class="count" role="status" tabindex="-1">
        ${countText(table, !this.editor.design.table)}
      </p>
      ${
        rows.length > 0
          ? html`<button
              type="button"
              class="button caution"
              @click=${() => this.#goToNextDoubt(rows)}
            >
              ${counted(rows.length, msg('{0} row to check', [count]), msg('{0} rows to check', [count]))}
            </button>`
          : nothing
      }
    </div>`;
  }

  #addColumnButton({ roles }: Table): unknown {
    const role = (['partner', 'note'] as const).find((each) => !roles.includes(each));
    if (!role || roles.length >= LIMITS.columns) return nothing;
    const add = (): void => editTable(this.editor, (table) => addColumn(table, role));
    return html`<button type="button" class="button" @click=${add}>
      ${icon('plus')}${role === 'note' ? msg('Add notes') : msg('Add partners')}
    </button>`;
  }

  protected override render(): TemplateResult {
    const table = tableOf(this.editor);
    const doubts = doubtsIn(table);
    const lastPage = Math.max(0, Math.ceil(table.rows.length / PAGE_SIZE) - 1);
    const page = Math.min(this.page, lastPage);
    const shown = [...table.rows.keys()].slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    return html`${this.#summary(table, doubts)}
      ${problemList(doubts.filter(({ row }) => row === undefined).map((doubt) => explain(doubt, language())))}
      <div class="sheet">
        <table aria-label=${msg('Your list')}>
          <thead>
            <tr>
              <th scope="col"><span class="unseen">${msg('Row')}</span></th>
              ${table.roles.map((role, column) => this.#header(role, column))}
              <th scope="col"><span class="unseen">${msg('Tools')}</span></th>
            </tr>
          </thead>
          ${shown.map((index) => this.#row(table, index, doubts))}
        </table>
      </div>
      <div class="actions">
        <button type="button" class="button" @click=${this.#addRow}>
          ${icon('plus')}${msg('Add a row')}
        </button>
        ${this.#addColumnButton(table)}
        ${mediaButton(this.editor, 'picture', {
          label: msg('Add pictures'),
          isMultiple: true,
          take: (files) => addByName(this.editor, files),
          use: (picked) => addPicked(this.editor, picked),
        })}
        <button
          type="button"
          class="button"
          ?hidden=${!this.editor.print}
          @click=${this.editor.print}
        >
          ${icon('print')}${msg('Print the list')}
        </button>
        ${this.#pager(page, table.rows.length)}
      </div>
      <p class="help">
        ${msg('Players match each word with its partner. A note, such as pinyin, is shown small under the word on its left.')}
        ${msg('Pictures and clips join the words that they are named after. Or press ⋯, or drop a file on its row.')}
      </p>`;
  }
}

customElements.define('llk-list-table', ListTable);
