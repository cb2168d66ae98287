import { html, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import type { MyGames } from '../games/my-games.js';
import { icon } from '../../../editor/ui/icons.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { notLoaded } from '../../../editor/ui/not-loaded.js';

/** "Save all my games". Its news stands beside it, since a dialog would cover the page's notice. */
class BackupButton extends LightElement {
  static override properties = { news: { state: true }, isBusy: { state: true } };
  declare games: MyGames;
  declare say?: (news: string) => void;
  declare private news?: string;
  declare private isBusy?: boolean;

  async #save(): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.news] = [true, msg('Saving…')];
    const news = await import('./backup.js').then(({ saveAll }) => saveAll(this.games), notLoaded);
    [this.isBusy, this.news] = [false, this.say ? '' : news];
    this.say?.(news);
  }

  protected override render(): TemplateResult {
    return html`<button
        type="button"
        class="button"
        aria-disabled=${!!this.isBusy}
        @click=${this.#save}
      >
        ${icon('download')}${msg('Save all my games')}
      </button>
      <span class="news" role="status">${this.news}</span>`;
  }
}

customElements.define('backup-button', BackupButton);

/** With `say`, the news goes there. */
export const backupButton = (games: MyGames, say?: (news: string) => void): TemplateResult =>
  html`<backup-button class="actions" .games=${games} .say=${say}></backup-button>`;
