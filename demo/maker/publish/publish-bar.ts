import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { unapprovedNames } from '../design/design.js';
import { toMadeGame } from '../design/to-settings.js';
import type { Editor } from '../editor.js';
import { msg } from '../../../kit/language/index.js';
import { loadFiles } from '../page/files.js';
import { icon, type IconName } from '../../../editor/ui/icons.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { closeModal, modal } from '../../../editor/ui/modal.js';
import { notLoaded } from '../../../editor/ui/not-loaded.js';
import { keepTypedSite, recallTypedSite, siteFrom } from './address.js';
import type { Finding } from './checks.js';
import { download } from './hand-over.js';
import type { Answers, Publishing } from './publisher.js';
import type * as Ways from './ways.js';

interface Button {
  name: Ways.WayName;
  label: string;
  icon: IconName;
  help: string;
}

const buttons = (): Button[] => [
  {
    name: 'link',
    label: msg('Get a link'),
    icon: 'link',
    help: msg('To send, or to show as a QR code.'),
  },
  {
    name: 'site',
    label: msg('Put it on my site'),
    icon: 'site',
    help: msg('WordPress, Wix, Shopify and more.'),
  },
  {
    name: 'file',
    label: msg('Download the game'),
    icon: 'download',
    help: msg('One file that plays offline.'),
  },
  {
    name: 'lms',
    label: msg('Download for an LMS'),
    icon: 'school',
    help: msg('A SCORM zip that reports results.'),
  },
  {
    name: 'developers',
    label: msg('For developers'),
    icon: 'code',
    help: msg('The tag, its files and a shortcode.'),
  },
];

/** The ways to publish, each behind the check. */
export class PublishBar extends LightElement {
  static override properties = {
    editor: { attribute: false },
    open: { state: true },
    answers: { state: true },
  };
  declare editor: Editor;
  declare publishing: Publishing;
  /** The way whose dialog is shown. While there are findings, they stand in its place. */
  declare private open?: { button: Button; findings?: Finding[] };
  declare private answers: Answers;
  #ways!: typeof Ways;

  constructor() {
    super();
    this.answers = { host: '', site: '', isQrLarge: false };
  }

  async #choose(button: Button): Promise<void> {
    try {
      [this.#ways] = await Promise.all([
        import('./ways.js'),
        loadFiles(this.editor.design.settings),
      ]);
    } catch {
      return this.editor.say(notLoaded());
    }
    this.answers = { ...this.answers, site: recallTypedSite() };
    const { checkGame, WAYS } = this.#ways;
    const findings = [
      ...checkGame(this.editor),
      ...(WAYS[button.name].check?.(this.editor.design) ?? []),
    ];
    if (findings.length + unapprovedNames(this.editor.design).length > 0)
      this.open = { button, findings };
    else this.#publish(button);
  }

  #publish(button: Button): void {
    const way = this.#ways.WAYS[button.name];
    closeModal();
    this.publishing.giveOut();
    if ('panel' in way) this.open = { button };
    else this.editor.say(download(way.file(toMadeGame(this.editor.design))));
  }

  readonly #answer = (changes: Partial<Answers>): void => {
    this.answers = { ...this.answers, ...changes };
    if (changes.site !== undefined) keepTypedSite(changes.site);
  };

  #dialog(): unknown {
    const { open, answers } = this;
    if (!open) return nothing;
    const { button, findings } = open;
    const way = this.#ways.WAYS[button.name];
    // The check's dialog tells of its closing only after the next one has opened.
    const onClose = (): unknown => this.open === open && (this.open = undefined);
    if (findings || !('panel' in way)) {
      const content = this.#ways.checkPanel(this.editor, findings!, () => this.#publish(button));
      return modal(msg('Before you publish'), content, onClose);
    }
    const { design } = this.editor;
    const [game, site] = [toMadeGame(design), siteFrom(answers.site)];
    return modal(
      button.label,
      way.panel({ design, game, site, answers, answer: this.#answer, note: this.publishing.note }),
      onClose,
    );
  }

  protected override render(): TemplateResult {
    return html`<h2 id="publish-title">${msg('Publish')}</h2>
      <ul>
        ${buttons().map(
          (button, index) =>
            html`<li>
              <button
                type="button"
                class="button ${index === 0 ? 'primary' : ''}"
                aria-describedby="way-${index}"
                @click=${() => this.#choose(button)}
              >
                ${icon(button.icon)}${button.label}
              </button>
              <p id="way-${index}" class="help">${button.help}</p>
            </li>`,
        )}
      </ul>
      ${keyed(this.open, this.#dialog())}`;
  }
}

customElements.define('publish-bar', PublishBar);
