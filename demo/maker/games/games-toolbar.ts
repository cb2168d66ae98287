import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import { backupButton } from '../backup/backup-button.js';
import { readAddress } from '../publish/address.js';
import { fileButton, valueOf } from '../../../editor/ui/controls.js';
import { icon, type IconName } from '../../../editor/ui/icons.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { closeModal, modal } from '../../../editor/ui/modal.js';
import { nameOf } from './entry.js';
import './game-list.js';
import type { MyGames } from './my-games.js';

export interface ToolbarActions {
  startNew(): void;
  openFiles(files: File[]): void;
  /** Whether it was a link or a code. */
  openText(text: string): boolean;
}

/** My games, New, Undo and Redo, with the name of the game in hand and whether it is stored. */
export class GamesToolbar extends LightElement {
  static override properties = {
    // It is one object whose state changes.
    games: { attribute: false, hasChanged: (): boolean => true },
    isListing: { state: true },
    pasteProblem: { state: true },
  };
  declare games: MyGames;
  declare actions: ToolbarActions;
  declare private isListing: boolean;
  declare private pasteProblem?: string;

  /** An address cannot be read from here, but it may be one that the owner has given for a game. */
  async #openText(text: string): Promise<void> {
    this.pasteProblem = '';
    if (!text.trim() || this.actions.openText(text)) return;
    const address = readAddress(/\ssrc=["']([^"']+)/.exec(text)?.[1] ?? text);
    const entry = this.games.entries.find(
      ({ hostedAt = '', isDeleted }) => address && !isDeleted && readAddress(hostedAt) === address,
    );
    if (entry) return this.games.open(entry).then(closeModal);
    this.pasteProblem = address
      ? msg(
          'The maker cannot read a page at another address. Open the file that you put there, with the button above.',
        )
      : msg('That is not a link or a code from the maker.');
  }

  #dialog(): TemplateResult {
    const startNew = (): void => {
      closeModal();
      this.actions.startNew();
    };
    const take = (files: File[]): void => {
      closeModal();
      this.actions.openFiles(files);
    };
    const label = msg('Open a game or package');
    const content = html`<div>
        <button type="button" class="button primary" @click=${startNew}>
          ${icon('plus')}${msg('New game')}
        </button>
      </div>
      <game-list .games=${this.games}></game-list>
      <h3>${msg('Keep them safe, or move to another computer')}</h3>
      <p class="help">
        ${msg('Your games are kept in this browser only. One file holds them all, with your pupils’ names and results. Drop it on the maker on any computer.')}
      </p>
      ${backupButton(this.games)}
      <h3>${msg('Open a backup, or a game that you published')}</h3>
      <div>${fileButton({ label, icon: 'open', accept: '', take })}</div>
      <div>
        <label for="pasted-game">${msg('Or paste a link or a code')}</label>
        <input
          id="pasted-game"
          autocomplete="off"
          aria-describedby="pasted-game-error"
          @input=${(event: Event) => this.#openText(valueOf(event))}
        />
        <p id="pasted-game-error" class="error" aria-live="polite">${this.pasteProblem}</p>
      </div>`;
    return modal(
      msg('My games'),
      content,
      () => ([this.isListing, this.pasteProblem] = [false, '']),
    );
  }

  protected override render(): TemplateResult {
    const { games, actions } = this;
    const { canUndo, canRedo, entry } = games.current;
    const state = games.gradebook.state === 'saved' ? games.current.state : games.gradebook.state;
    const saving = {
      untouched: '',
      saving: msg('Saving…'),
      saved: msg('Saved'),
      failed: msg('Not saved'),
      erased: msg('Not saved'),
    }[state];
    // A button that is disabled for real would drop the focus.
    const button = (name: IconName, label: string, act: () => unknown, isUsable = true): unknown =>
      html`<button
        type="button"
        class=${name}
        title=${label}
        aria-disabled=${!isUsable}
        @click=${isUsable ? act : nothing}
      >
        ${icon(name)}<span>${label}</span>
      </button>`;
    return html`${button('open', msg('My games'), () => (this.isListing = true))}
      ${button('plus', msg('New'), actions.startNew)}
      ${button('undo', msg('Undo'), () => games.step('undo'), canUndo)}
      ${button('redo', msg('Redo'), () => games.step('redo'), canRedo)}
      <p class="help saving">
        ${saving ? html`<b dir="auto">${nameOf(entry)}</b> <span>${saving}</span>` : nothing}
      </p>
      ${this.isListing ? this.#dialog() : nothing}`;
  }
}

customElements.define('games-toolbar', GamesToolbar);
