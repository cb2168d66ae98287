import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { counted, digits, language, msg } from '../../kit/language/index.js';
import {
  appendTable,
  EMPTY_TABLE,
  explain,
  FILE_TYPES,
  LIMITS_TEXT,
  ListError,
  readFile,
  readText,
  type Reading,
  type ReadOptions,
  type Table,
} from '../../kit/lists/index.js';
import type { Editor, ListUse } from '../editor.js';
import { messageOf } from '../media/file-error.js';
import { isMedia } from '../media/pictures.js';
import { fileButton, problemList } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';
import { addByName } from './add-media.js';
import { keepMedia } from './keep-media.js';
import { listQuestions } from './list-questions.js';
import './list-table.js';
import { readingPanel } from './reading-panel.js';

interface Import {
  source: string | File;
  options: ReadOptions;
  /** The owner's list, as it was before. */
  earlier?: Table;
  use: ListUse;
}

/** A keyboard does not add so many characters at once. */
const PASTED_LENGTH = 12;

function titleIn({ rows }: Table): string {
  return rows.find(({ kind }) => kind === 'title')?.cells.find(Boolean) ?? '';
}

/** Takes a typed list, a pasted one or a file, and shows the table that it gives. */
export class ListEditor extends LightElement {
  static override properties = {
    editor: { attribute: false },
    last: { state: true },
    problem: { state: true },
  };
  declare editor: Editor;
  /** The last import, and the table that it gave. Until that is edited, it can be read again. */
  declare private last?: Import & { reading: Reading; table: Table };
  declare private problem?: string;
  /** The box's last input, until the design has it. */
  #input?: InputEvent;
  /** How many characters have come in one go. */
  #burst = 0;

  /** Lists come first, so that pictures and clips can join their rows. */
  async addFiles(files: File[], use: ListUse = 'add'): Promise<void> {
    // An element that has only just been loaded gets its editor with its first update.
    await this.updateComplete;
    for (const [at, file] of files.filter((each) => !isMedia(each)).entries()) {
      if (!(await this.add(file, at === 0 ? use : 'add'))) break;
      // An edit comes back through the elements above this one.
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (files.some(isMedia)) await addByName(this.editor, files.filter(isMedia));
  }

  /** Adds a list to the owner's own, or puts it in the sample's place. Says whether it could. */
  add(source: string | File, use: ListUse = 'add'): Promise<boolean> {
    return this.#read({ source, options: {}, earlier: this.editor.design.table, use });
  }

  /** As if the owner had typed it. */
  type(text: string): void {
    this.#box.value = text;
    this.#box.focus();
    this.#readBox();
  }

  async #read(given: Import): Promise<boolean> {
    const { source, earlier, use } = given;
    // Columns that are still in question settle nothing.
    const roles = use === 'add' && !earlier?.questions ? earlier?.roles : undefined;
    const options = { ...given.options, roles };
    const isText = typeof source === 'string';
    try {
      const reading = isText ? readText(source, options) : await readFile(source, options);
      const combine = use === 'add' ? appendTable : keepMedia;
      const table = combine(earlier ?? EMPTY_TABLE, reading.table);
      this.#setTable(table, isText ? 'list-text' : undefined);
      this.last = { ...given, reading, table };
      this.problem = undefined;
      if (!isText) this.#box.value = this.editor.design.typed ?? '';
      return true;
    } catch (error) {
      const problem = error instanceof ListError ? explain(error, language()) : messageOf(error);
      this.problem = isText ? problem : msg('“{0}”: {1}', [source.name, problem]);
      return false;
    }
  }

  /** A list's title becomes the game's, unless the owner has written their own. */
  #setTable(table?: Table, field?: string): void {
    this.editor.edit(
      ({ title, table: before = EMPTY_TABLE }) => ({
        table,
        title: title && title !== titleIn(before) ? title : titleIn(table ?? EMPTY_TABLE),
      }),
      { field, screen: 'board' },
    );
  }

  /** The button that was pressed goes, so the focus moves on: to the next question, or the count. */
  readonly #answer = async (table: Table): Promise<void> => {
    this.#setTable(table);
    await new Promise(requestAnimationFrame);
    this.querySelector<HTMLElement>('.question button, .count')?.focus();
  };

  get #box(): HTMLTextAreaElement {
    return this.querySelector('#list-text')!;
  }

  /** Text from a phone's keyboard, or from dictation, arrives as one event for each line. */
  #onInput(event: InputEvent): void {
    this.#burst += event.data?.length ?? 0;
    this.#input = event;
    setTimeout(() => this.#takeInput());
  }

  /** Leaving the box does this too, since a busy browser lets the next edit overtake the timer. */
  #takeInput(): void {
    if (!this.#input) return;
    const isPasted = /^insertFrom/.test(this.#input.inputType) || this.#burst >= PASTED_LENGTH;
    this.#input = undefined;
    this.#burst = 0;
    if (!this.#mustAsk) this.#readBox();
    else if (isPasted) void this.#place();
    else this.#keepTyped();
  }

  get #mustAsk(): boolean {
    return !!(this.editor.isGivenOut || this.editor.design.typed);
  }

  #keepTyped(): void {
    const typed = this.#box.value || undefined;
    if (typed !== this.editor.design.typed)
      this.editor.edit(() => ({ typed }), { field: 'list-text' });
  }

  /** A cell would make one word of a whole list, so that goes into the box. */
  #onCellPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (event.defaultPrevented || !/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    this.last = undefined;
    this.#box.value = [this.editor.design.typed, text].filter(Boolean).join('\n');
    if (this.#mustAsk) void this.#place();
    else this.#readBox();
  }

  /** Pupils have this list, so it changes only once the owner has said what the text is. */
  async #place(): Promise<void> {
    const text = this.#box.value;
    const use = text.trim() ? await this.editor.placeList?.(text) : undefined;
    if (use === 'elsewhere' || (use && (await this.add(text, use)))) this.#box.value = '';
    this.#keepTyped();
  }

  /** While the text is in the box, its rows follow it. */
  #readBox(): void {
    const source = this.#box.value;
    const last = typeof this.last?.source === 'string' ? this.last : undefined;
    if (source.trim()) return void (last ? this.#read({ ...last, source }) : this.add(source));
    if (last) this.#setTable(last.earlier, 'list-text');
    this.last = this.problem = undefined;
  }

  /** After any other change to the table, the text in the box is out of date. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const { table, typed = '' } = this.editor.design;
    const before = changed.get('editor');
    if (!before) return;
    // Undo and other tabs change it too.
    if (typed !== (before.design.typed ?? '') && typed !== this.#box.value) this.#box.value = typed;
    const isJustGivenOut = this.editor.isGivenOut && !before.isGivenOut;
    if (!isJustGivenOut && (before.design.table === table || table === this.last?.table)) return;
    this.last = this.problem = undefined;
    this.#box.value = typed;
  }

  protected override firstUpdated(): void {
    this.#box.value = this.editor.design.typed ?? '';
  }

  #lastImport(): unknown {
    const { last } = this;
    if (!last) return nothing;
    const reread = (changes: ReadOptions): unknown =>
      this.#read({ ...last, options: { ...last.options, ...changes } });
    const replace = (): unknown => this.#read({ ...last, use: 'replace' });
    const { length } = last.reading.table.rows;
    const count = digits(length);
    return html`${
      last.use === 'add' && last.earlier?.rows.length
        ? html`<p class="added">
            ${counted(length, msg('Added {0} row to your list.', [count]), msg('Added {0} rows to your list.', [count]))}
            <button type="button" class="link" @click=${replace}>
              ${msg('Replace the list instead')}
            </button>
          </p>`
        : nothing
    }
    ${readingPanel(last.reading, reread)}`;
  }

  protected override render(): TemplateResult {
    const problems = [this.problem, this.editor.errors.tiles].filter((each) => each !== undefined);
    return html`<div class="heading">
        <label for="list-text">${msg('Paste or type your list')}</label>
        ${fileButton({
          label: msg('Import a file'),
          icon: 'upload',
          accept: [FILE_TYPES, this.editor.otherFileTypes ?? []].flat().join(),
          isPrimary: true,
          take: this.editor.takeFiles,
        })}
      </div>
      <textarea
        id="list-text"
        rows="3"
        dir="auto"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${[msg('luna = moon'), msg('pan = bread')].join('\n')}
        aria-describedby="list-help"
        @keydown=${() => (this.#burst = 0)}
        @input=${this.#onInput}
        @blur=${this.#takeInput}
      ></textarea>
      <p id="list-help" class="help">
        ${msg('From Excel, Word, Google Sheets, LibreOffice, Anki, Quizlet or your notes.')}
      </p>
      <div ?hidden=${!this.editor.design.typed?.trim()}>
        <button type="button" class="button primary" @click=${this.#place}>
          ${msg('Use this list')}
        </button>
      </div>
      ${problemList(problems)} ${this.#lastImport()}
      ${listQuestions(this.editor.design.table ?? EMPTY_TABLE, this.#answer)}
      <llk-list-table .editor=${this.editor} @paste=${this.#onCellPaste}></llk-list-table>
      <p class="help">${msg(LIMITS_TEXT)}</p>`;
  }
}

customElements.define('llk-list-editor', ListEditor);
