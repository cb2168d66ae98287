import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { hexOf } from '../../../kit/settings/index.js';
import { kindName } from '../design/design.js';
import { sampleTiles } from '../../../editor/kind-cards.js';
import { counted, digits, language, msg } from '../../../kit/language/index.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { closeModal } from '../../../editor/ui/modal.js';
import { nameOf, type Entry } from './entry.js';
import type { MyGames } from './my-games.js';

function pictureOf({ kind, tiles, colour = '', tileSet }: Entry): TemplateResult {
  const own = tiles
    .slice(0, 2)
    .map(({ src, text }) => (src ? html`<img src=${src} alt="" />` : html`<span>${text}</span>`));
  const board = hexOf(colour);
  return html`<span
    class="sample ${kind}"
    style=${board ? `--board: ${board}` : nothing}
    aria-hidden="true"
    >${own.length > 0 ? own : sampleTiles(kind, tileSet)}</span
  >`;
}

function sizeOf({ kind, count }: Entry): string {
  const number = digits(count);
  return kind === 'pictures'
    ? counted(count, msg('{0} picture', [number]), msg('{0} pictures', [number]))
    : counted(count, msg('{0} row', [number]), msg('{0} rows', [number]));
}

function factsOf(entry: Entry): TemplateResult {
  const date = new Date(entry.changedAt);
  const when = date.toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
  return html`<span class="help"
      >${kindName(entry.kind)}${entry.count > 0 ? ` · ${sizeOf(entry)}` : ''}</span
    ><time class="help" datetime=${date.toISOString()}>${when}</time>`;
}

function action(label: string, act: () => unknown): TemplateResult {
  return html`<button type="button" class="link" @click=${act}>${label}</button>`;
}

/** The owner's games, to open, rename, duplicate and delete. */
export class GameList extends LightElement {
  static override properties = {
    // It is one object whose state changes.
    games: { attribute: false, hasChanged: (): boolean => true },
    renamed: { state: true },
    justDeleted: { state: true },
  };
  declare games: MyGames;
  /** The id of the game whose name is being typed. */
  declare private renamed?: string;
  /** The ids of those that keep their place in the list, with an Undo. */
  declare private justDeleted: string[];
  /** The id of the game that was on show when it was deleted. Undo shows it again. */
  #wasOpen?: string;

  constructor() {
    super();
    this.justDeleted = [];
  }

  /** The control that was pressed is gone, so the focus goes to what is in its place. */
  async #focus({ id }: Entry): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    const control = this.querySelector<HTMLElement>(`[data-id="${id}"] :is(input, button)`);
    (control ?? this.querySelector<HTMLElement>('summary, button'))?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  async #open(entry: Entry): Promise<void> {
    await this.games.open(entry);
    closeModal();
  }

  async #duplicate(entry: Entry): Promise<void> {
    await this.games.duplicate(entry);
    await this.#focus(this.games.current.entry);
  }

  async #setDeleted(entry: Entry, isDeleted: boolean): Promise<void> {
    this.justDeleted = [...this.justDeleted, entry.id];
    if (isDeleted && entry.id === this.games.current.entry.id) this.#wasOpen = entry.id;
    await this.games.setDeleted(entry, isDeleted);
    if (!isDeleted && entry.id === this.#wasOpen) await this.games.open(entry);
    await this.#focus(entry);
  }

  async #erase(entry: Entry): Promise<void> {
    const name = nameOf(entry);
    if (
      !confirm(
        msg('Delete “{0}” for good, with any results that it has? This cannot be undone.', [name]),
      )
    )
      return;
    await this.games.erase(entry);
    await this.#focus(entry);
  }

  #setRenaming(entry: Entry, isOn: boolean): void {
    this.renamed = isOn ? entry.id : undefined;
    void this.#focus(entry);
  }

  #nameForm(entry: Entry): TemplateResult {
    const finish = async (event: Event): Promise<void> => {
      event.preventDefault();
      await this.games.rename(entry, this.querySelector('input')!.value.trim());
      this.#setRenaming(entry, false);
    };
    const cancel = (event: Event): void => {
      // Escape would close the whole dialog.
      event.preventDefault();
      this.#setRenaming(entry, false);
    };
    return html`<form
      @submit=${finish}
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && !event.isComposing && cancel(event)}
    >
      <label for="game-name">${msg('Name of the game')}</label>
      <input
        id="game-name"
        dir="auto"
        maxlength="200"
        autocomplete="off"
        aria-describedby="game-name-help"
        value=${nameOf(entry)}
      />
      <p id="game-name-help" class="help">
        ${msg('Only you see this name. Players see the title.')}
      </p>
      <div class="actions">
        <button class="button primary">${msg('Save')}</button>
        <button type="button" class="button" @click=${cancel}>${msg('Cancel')}</button>
      </div>
    </form>`;
  }

  #game(entry: Entry): TemplateResult {
    const name = nameOf(entry);
    if (entry.isDeleted) {
      return html`<p class="gone">
        <span role="status">${msg('“{0}” is deleted.', [name])}</span>
        ${action(msg('Undo'), () => this.#setDeleted(entry, false))}
      </p>`;
    }
    if (entry.id === this.renamed) return this.#nameForm(entry);
    return html`<button
        type="button"
        class="game"
        aria-current=${entry.id === this.games.current.entry.id}
        @click=${() => this.#open(entry)}
      >
        ${pictureOf(entry)}<span><b dir="auto">${name}</b> ${factsOf(entry)}</span>
      </button>
      <div class="actions" role="group" aria-label=${name}>
        ${action(msg('Rename'), () => this.#setRenaming(entry, true))}
        ${action(msg('Duplicate'), () => this.#duplicate(entry))}
        ${entry.version ? action(msg('Delete'), () => this.#setDeleted(entry, true)) : nothing}
      </div>`;
  }

  #deletedGame(entry: Entry): TemplateResult {
    const name = nameOf(entry);
    return html`<li>
      <div class="game">
        ${pictureOf(entry)}<span><b dir="auto">${name}</b> ${factsOf(entry)}</span>
      </div>
      <div class="actions" role="group" aria-label=${name}>
        ${action(msg('Bring back'), () => this.#setDeleted(entry, false))}
        ${action(msg('Delete for good'), () => this.#erase(entry))}
      </div>
    </li>`;
  }

  protected override render(): TemplateResult {
    const { entries, current } = this.games;
    const listed = entries.filter(
      ({ id, isDeleted }) => !isDeleted || this.justDeleted.includes(id),
    );
    const deleted = entries.filter(({ isDeleted }) => isDeleted);
    return html`<ul aria-label=${msg('My games')}>
        ${repeat(
          listed,
          ({ id }) => id,
          (entry) =>
            html`<li data-id=${entry.id} class=${entry === current.entry ? 'current' : ''}>
              ${this.#game(entry)}
            </li>`,
        )}
      </ul>
      <details ?hidden=${deleted.length === 0}>
        <summary>${msg('Deleted games')}</summary>
        <ul>
          ${deleted.map((entry) => this.#deletedGame(entry))}
        </ul>
      </details>`;
  }
}

customElements.define('game-list', GameList);
