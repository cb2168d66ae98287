import { html, LitElement, nothing, unsafeCSS, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { language, languageFor, msg, speak } from '../../kit/language/index.js';
import type { Table } from '../../kit/lists/index.js';
import { withSettings } from '../../kit/settings/index.js';
import type { Design, Kind } from '../design/design.js';
import { UndoHistory } from '../design/undo-history.js';
import { setterFor, type Editor, type Errors, type PickFile, type Screen } from '../editor.js';
import { progressField } from '../fields/game-fields.js';
import { goTo } from '../go-to.js';
import { kindFor, partIn } from '../intake.js';
import { kindCards } from '../kind-cards.js';
import type { ListEditor } from '../list/list-editor.js';
import { contentPanel, settingsPanels } from '../panels.js';
import type { PhotoEditor } from '../photos/photo-editor.js';
import { TYPING_PAUSE } from '../preview/screens.js';
import elementCss from '../styles/element.css?inline';
import { FORM_CSS } from '../styles/form.js';
import { problemList } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { followLanguage } from '../ui/light-element.js';
import { Notice } from '../ui/notice.js';
import { wayOf, type Way } from '../ui/undo-key.js';
import { FormField } from './form-field.js';
import './live-preview.js';
import type { Showing } from './live-preview.js';
import { keepApart } from './own-events.js';
import { isOnDarkPage, languageAt } from './page-look.js';
import * as problems from './problems.js';
import { sources } from './sources.js';
import { keepKeysApart, newKey } from './storage-keys.js';
import { stateOf, withDesign, type State } from './stored.js';

/** A host that has its own fields for all but the list, and stores the whole of that. */
export interface ListKeeper {
  table?: Table;
  /** Text that the editor opens with, as if it were pasted. */
  pasted?: string;
  keep(table?: Table): void;
}

/** The form for a game. All that it knows is in the textarea inside it. */
export class LianLianKanEditor extends LitElement {
  static override properties = { pickFile: { attribute: false } };
  static override styles = unsafeCSS(elementCss + FORM_CSS);

  /** Opens the host's media library. Without it, files are kept inside the settings. */
  declare pickFile?: PickFile;
  /** @internal For our WordPress block, which sets it before the textarea's value. */
  declare listKeeper?: ListKeeper;

  readonly #notice = new Notice(this);
  readonly #field = new FormField(this, {
    look: () => this.#look(),
    reset: () => this.#open(),
    stop: (isDraft) => this.#stop(isDraft),
  });
  readonly #partFromCopies = keepKeysApart(this, {
    key: () => this.#state.design.settings['storage-key'],
    setKey: (key) => setterFor(this.#edit)({ 'storage-key': key }),
  });
  #opened = stateOf('', 'en');
  #history = new UndoHistory(this.#opened);
  /** As they stood at the last pause in the typing. */
  #showing: Showing = { design: this.#opened.design, errors: {}, screen: 'start' };
  #sizeWarning?: string;
  #timer?: number;
  #wasStopped = false;
  #pageLanguage?: string;
  #hasWords = false;
  #isDark = false;
  #isLocked = false;
  #filesBeingRead = 0;

  constructor() {
    super();
    followLanguage(this);
  }

  get #state(): State {
    return this.#history.present;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#look();
    this.#validate();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot() as ShadowRoot;
    keepApart(root, {
      key: (event) => this.#onKey(event),
      files: (files) => void this.#takeFiles(files),
    });
    return root;
  }

  #look(): void {
    const pageLanguage = languageAt(this);
    if (pageLanguage !== this.#pageLanguage) void this.#speak(pageLanguage);
    const [isDark, isLocked] = [isOnDarkPage(this), !!this.#field.textarea?.matches(':read-only')];
    if (isDark !== this.#isDark || isLocked !== this.#isLocked) this.requestUpdate();
    [this.#isDark, this.#isLocked] = [isDark, isLocked];
    if (this.#text !== this.#state.text) this.#open();
  }

  get #text(): string {
    return this.#field.textarea?.value ?? '';
  }

  #open(): void {
    const state = stateOf(this.#text, this.#pageLanguage!);
    const { listKeeper } = this;
    if (listKeeper) state.design = { ...state.design, kind: 'lesson', table: listKeeper.table };
    this.#history = new UndoHistory((this.#opened = state));
    this.#wasStopped = false;
    this.#notice.say('');
    this.#settle('start');
  }

  async #speak(pageLanguage: string): Promise<void> {
    this.#pageLanguage = pageLanguage;
    this.#history.present = { ...this.#state, design: { ...this.#state.design, pageLanguage } };
    await speak(languageFor(pageLanguage) ?? 'en', sources.words);
    this.#hasWords = true;
    this.#look();
    this.#settle();
    const pasted = this.listKeeper?.pasted;
    if (pasted) (await partIn<ListEditor>(this, 'llk-list-editor')).type(pasted);
  }

  /** Tells the form whether it may be sent, and returns the first reason why not. */
  #validate(errors = problems.refusedIn(this.#state)): problems.Problem | undefined {
    const [field, message] = Object.entries(errors)[0] ?? [];
    const problem = this.#state.stored
      ? field
        ? { message, place: { field } }
        : this.#unfinished
      : { message: problems.notSettings(), place: { field: '' } };
    this.#field.textarea?.setCustomValidity(problem?.message ?? '');
    return problem;
  }

  get #unfinished(): problems.Problem | undefined {
    if (this.#filesBeingRead > 0) return problems.stillReading();
    return this.listKeeper ? undefined : problems.unfinished(this.#state, this.#opened);
  }

  /** Brings the errors and the preview up to date. */
  #settle(screen = this.#showing.screen): problems.Problem | undefined {
    clearTimeout(this.#timer);
    const errors: Errors = problems.refusedIn(this.#state);
    this.#showing = { design: this.#state.design, errors, screen };
    this.#sizeWarning = problems.sizeWarning(this.#state);
    this.requestUpdate();
    return this.#validate(errors);
  }

  /** A draft may have faults. It is stopped only once, and only where something would be lost. */
  #stop(isDraft = false): boolean {
    this.#look();
    const wouldLose = this.#filesBeingRead > 0 || this.#unfinished?.without;
    if (isDraft && (this.#wasStopped || !wouldLose)) return false;
    const problem = this.#settle();
    // The page may have a rule of its own, such as `required`.
    const message = problem?.message ?? this.#field.textarea!.validationMessage;
    // In a closed tab of the page, a notice would go unseen.
    const say = this.getClientRects().length > 0 ? this.#notice.say : alert;
    if (message) say(msg('Not saved yet. {0}', [message]));
    if (!problem) return false;
    this.#wasStopped = true;
    void this.updateComplete.then(() =>
      this.#state.stored ? goTo(problem.place, this.shadowRoot!) : this.#field.textarea!.focus(),
    );
    return true;
  }

  #write(screen?: Screen): void {
    if (!this.#validate() && this.#wasStopped) {
      this.#wasStopped = false;
      this.#notice.say('');
    }
    this.#field.write(this.#state.text);
    this.listKeeper?.keep(this.#state.design.table);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#settle(screen), TYPING_PAUSE);
    this.requestUpdate();
  }

  readonly #edit: Editor['edit'] = (change, { field, screen } = {}) => {
    this.#look();
    if (!this.#state.stored || this.#isLocked) return;
    const { design } = this.#state;
    this.#history.push(withDesign(this.#state, { ...design, ...change(design) }), field);
    this.#write(screen);
    this.#partFromCopies();
  };

  #step(way: Way): void {
    if (this.#isLocked) return;
    this.#history[way]();
    this.#write();
  }

  #onKey(event: KeyboardEvent): boolean {
    const way = !event.isComposing && wayOf(event);
    // What is typed for a list keeps the browser's own Undo.
    if (!way || (event.target as Element).matches('dialog *, #list-text:not(:placeholder-shown)'))
      return !!way;
    event.preventDefault();
    this.#step(way);
    return true;
  }

  /** The photos and the list of another kind wait in the design, should the owner come back. */
  #choose(kind: Kind): void {
    if (kind === this.#state.design.kind) return;
    const lesson = kind === 'lesson' ? 'on' : '';
    const change = ({ settings }: Design): Partial<Design> => ({
      kind,
      settings: withSettings(settings, { lesson }),
    });
    this.#edit(change, { screen: 'start' });
  }

  #startAfresh(): void {
    this.#history.push(stateOf('{}', this.#pageLanguage!));
    this.#write('start');
  }

  readonly #takeFiles = async (files: File[]): Promise<void> => {
    if (!this.#state.stored || this.#isLocked) return;
    const kind = kindFor(files, this.#state.design.kind);
    this.#choose(kind);
    this.#filesBeingRead++;
    try {
      if (kind === 'pictures')
        await (await partIn<PhotoEditor>(this, 'llk-photo-editor')).add(files);
      else await (await partIn<ListEditor>(this, 'llk-list-editor')).addFiles(files);
    } finally {
      this.#filesBeingRead--;
      this.#settle();
    }
  };

  #stepButton(way: Way, label: string, isPossible: boolean): TemplateResult {
    return html`<button
      type="button"
      class="button"
      aria-disabled=${!isPossible}
      @click=${() => this.#step(way)}
    >
      ${icon(way)}${label}
    </button>`;
  }

  #warnings(): TemplateResult {
    const unfinished = this.#wasStopped ? this.#unfinished : undefined;
    const leaveOut = (): void => this.#edit(() => unfinished!.without!);
    return html`${problemList([unfinished?.message ?? [], this.#sizeWarning ?? []].flat())}
    ${
      unfinished?.without
        ? html`<button type="button" class="button" @click=${leaveOut}>
            ${msg('Leave them out')}
          </button>`
        : nothing
    }`;
  }

  #form(): TemplateResult {
    const { design } = this.#state;
    const { heading, ...errors } = this.#showing.errors;
    const editor: Editor = {
      design,
      errors: { ...errors, ...(heading && { title: heading }) },
      edit: this.#edit,
      set: setterFor(this.#edit),
      takeFiles: this.#takeFiles,
      say: this.#notice.say,
      pickFile: this.pickFile?.bind(this),
    };
    const content = html`<div class="actions steps">
        ${this.#stepButton('undo', msg('Undo'), this.#history.canUndo)}
        ${this.#stepButton('redo', msg('Redo'), this.#history.canRedo)}
      </div>
      ${keyed(this.#opened, contentPanel(editor))} ${this.#warnings()}`;
    if (this.listKeeper) return html`<div class="form">${content}</div>`;
    const fields = progressField(editor, 'storage-key' in design.settings, (isKept) =>
      editor.set({ 'storage-key': isKept ? newKey() : '' }),
    );
    return html`<div class="with-preview">
      <div class="form">
        ${kindCards(design.kind, (kind) => this.#choose(kind))} ${content}
        ${settingsPanels(editor, { fields, isFolded: true })}
      </div>
      <llk-live-preview
        .showing=${this.#showing}
        .onScreen=${(screen: Screen) => this.#settle(screen)}
      ></llk-live-preview>
    </div>`;
  }

  #brokenText(): TemplateResult {
    return html`<div class="form">
      ${problemList([problems.notSettings()])}
      <slot></slot>
      <button type="button" class="button" @click=${this.#startAfresh}>
        ${msg('Start a new game')}
      </button>
    </div>`;
  }

  protected override render(): unknown {
    if (!this.#hasWords) return nothing;
    return html`<div class="editor ${this.#isDark ? 'dark' : ''}">
      <fieldset class="whole" lang=${language()} dir="ltr" ?disabled=${this.#isLocked}>
        ${this.#state.stored ? this.#form() : this.#brokenText()} ${this.#notice.render()}
      </fieldset>
    </div>`;
  }
}

customElements.define('lian-lian-kan-editor', LianLianKanEditor);

declare global {
  interface HTMLElementTagNameMap {
    'lian-lian-kan-editor': LianLianKanEditor;
  }
}
