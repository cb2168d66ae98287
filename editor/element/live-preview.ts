import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { msg } from '../../kit/language/index.js';
import { failedPicture, scriptsFor, withSettings } from '../../kit/settings/index.js';
import type { LianLianKan } from 'lian-lian-kan';
import { isDrawing } from '../board/drawing.js';
import type { Design } from '../design/design.js';
import { tilesOf } from '../design/tiles.js';
import type { Errors, Screen } from '../editor.js';
import { onePair, screens } from '../preview/screens.js';
import '../preview/voice-note.js';
import { problemList, segmented } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';
import { notLoaded } from '../ui/not-loaded.js';
import { sources } from './sources.js';
import { playedSettings } from './stored.js';

export interface Showing {
  design: Design;
  errors: Errors;
  screen: Screen;
}

const CLICK_INTERVAL = 200;

/** Its board has one pair. */
function win(game: LianLianKan): void {
  if (!game.isConnected || game.status === 'won') return;
  const open = '[part~="tile"]:not([part~="selected"])';
  for (const tile of game.shadowRoot!.querySelectorAll<HTMLElement>(open)) tile.click();
  setTimeout(() => win(game), CLICK_INTERVAL);
}

/** The game itself, as a first visit. A frame would need a script that a content policy refuses. */
class LivePreview extends LightElement {
  static override properties = {
    showing: { attribute: false },
    game: { state: true },
    problem: { state: true },
  };
  declare showing: Showing;
  declare onScreen: (screen: Screen) => void;
  /** Another object starts the game again. */
  declare private game?: { settings: string; screen: Screen };
  declare private problem?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('showing')) void this.#show();
  }

  async #show(): Promise<void> {
    const { showing } = this;
    const { design, errors, screen } = showing;
    const refused = Object.keys(errors).filter((name) => name !== 'tiles');
    const settings = withSettings(playedSettings(design), {
      ...Object.fromEntries([...refused, 'storage-key'].map((name) => [name, ''])),
      ...(screen === 'win' && onePair(tilesOf(design))),
    });
    const [main, ...packs] = scriptsFor(settings, design.pageLanguage);
    const loading = Promise.all([...packs, main].map(sources.script));
    const problem = await loading.then(() => undefined, notLoaded);
    if (showing !== this.showing) return;
    this.problem =
      errors.layout && isDrawing(design.settings.layout)
        ? msg('Your game shows here once its painted board can be played.')
        : problem;
    this.game = this.problem ? undefined : { settings: JSON.stringify(settings), screen };
  }

  readonly #open = (element?: Element): void => {
    const [game, screen] = [element as LianLianKan | undefined, this.game?.screen];
    if (!game || screen === 'start') return;
    // It is not in the page yet.
    setTimeout(() => {
      if (game.status === 'ready') game.start();
      if (screen === 'win') win(game);
    });
  };

  #onError({ detail }: CustomEvent<{ attribute: string; value: string }>): void {
    // The check has found every other fault of the tiles.
    if (detail.attribute !== 'tiles' || this.showing.errors.tiles) return;
    this.problem = failedPicture(detail.value, msg);
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const tag =
      game &&
      html`<lian-lian-kan
        settings=${game.settings}
        @configerror=${this.#onError}
        ${ref(this.#open)}
      ></lian-lian-kan>`;
    return html`<div class="heading">
        <h2>${msg('Preview')}</h2>
        ${segmented(msg('Screen'), screens(), this.showing.screen, this.onScreen)}
        <llk-voice-note .settings=${this.showing.design.settings}></llk-voice-note>
      </div>
      ${problemList(this.problem ? [this.problem] : [])} ${keyed(game, tag ?? nothing)}`;
  }
}

customElements.define('llk-live-preview', LivePreview);
