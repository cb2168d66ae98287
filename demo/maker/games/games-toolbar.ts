import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import { GAME_FILE_TYPES } from '../reopen/recognise.js';
import { fileButton, valueOf } from '../ui/controls.js';
import { icon, type IconName } from '../ui/icons.js';
import { LightElement } from '../ui/light-element.js';
import { closeModal, modal } from '../ui/modal.js';
import { nameOf } from './entry.js';
import './game-list.js';
import type { MyGames } from './my-games.js';

export interface ToolbarActions {
  startNew(): void;
  openFiles(files: File[]): void;
  openText(text: string): void;
}

/** My games, New, Undo and Redo, with the name of the game in hand and whether it is stored. */
export class GamesToolbar extends LightElement {
  static override properties = {
    // It is one object whose state changes.
    games: { attribute: false, hasChanged: (): boolean => true },
    isListing: { state: true },
  };
  declare games: MyGames;
  declare actions: ToolbarActions;
  declare private isListing: boolean;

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
      <p class="help">
        ${msg('Your games are kept in this browser only. Download a game to keep it safe, or to edit it on another device.')}
      </p>
      <h3>${msg('Open a game that you published')}</h3>
      <div>${fileButton({ label, icon: 'open', accept: GAME_FILE_TYPES, take })}</div>
      <div>
        <label for="pasted-game">${msg('Or paste a link or a code')}</label>
        <input
          id="pasted-game"
          autocomplete="off"
          @input=${(event: Event) => this.actions.openText(valueOf(event))}
        />
      </div>`;
    return modal(msg('My games'), content, () => (this.isListing = false));
  }

  protected override render(): TemplateResult {
    const { games, actions } = this;
    const { canUndo, canRedo, state, entry } = games.current;
    const saving = {
      untouched: '',
      saving: msg('Saving…'),
      saved: msg('Saved'),
      failed: msg('Not saved'),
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
