import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { withSettings, type Settings } from '../../kit/settings/index.js';
import type { Design, Kind } from './design/design.js';
import { readLinkedDesign } from './design/link.js';
import type { Editor } from './editor.js';
import { nameOf } from './games/entry.js';
import './games/games-toolbar.js';
import type { ToolbarActions } from './games/games-toolbar.js';
import { MyGames } from './games/my-games.js';
import { undoKeys } from './games/undo-keys.js';
import { kindCards } from './kind-cards.js';
import { language, msg } from '../../kit/language/index.js';
import type { ListEditor } from './list/list-editor.js';
import { messageOf } from './media/file-error.js';
import { isPicture } from './media/pictures.js';
import { contentPanel, settingsPanels } from './panels.js';
import type { PhotoEditor } from './photos/photo-editor.js';
import { PreviewController } from './preview/preview-controller.js';
import { previewPanel } from './preview/preview-panel.js';
import { screenFor } from './preview/screens.js';
import './publish/publish-bar.js';
import { holdsGame, isGameText } from './reopen/recognise.js';
import { problemList } from './ui/controls.js';
import { FileDrop } from './ui/file-drop.js';
import './ui/jump-bar.js';
import { LightElement } from './ui/light-element.js';
import { closeModal } from './ui/modal.js';
import { notLoaded } from './ui/not-loaded.js';
import { Notice } from './ui/notice.js';

const games = new MyGames();

const isList = ({ name }: File): boolean => /\.(csv|tsv|txt|md|xlsx?|ods|docx?)$/i.test(name);

function storageProblems(): string[] {
  if (games.hasFailed) {
    return [
      msg(
        'This browser is not keeping your games: its storage is full or turned off. Download the game before you leave, and drop it here to carry on.',
      ),
    ];
  }
  if (games.storage === 'ready') return [];
  return [
    msg(
      'Your games have not opened yet. If the maker is open in another tab, close that tab. You can make a new game meanwhile.',
    ),
  ];
}

/** The maker: it joins the owner's games, the form, the preview and the ways to publish. */
class GameMaker extends LightElement {
  readonly #notice = new Notice(this);
  readonly #drop = new FileDrop(this, {
    files: (files) => void this.#takeFiles(files),
    text: (text) => this.#takeText(text),
  });
  readonly #preview = new PreviewController(this, {
    choice: (settings) => this.#keepChoice(settings),
    drag: () => this.#drop.notice(),
    drop: (files, text) => this.#takeText(text) || (files.length > 0 && this.#takeFiles(files)),
  });
  /** The game that the preview last showed. */
  #shown?: object;
  #language = language();

  readonly #actions: ToolbarActions = {
    startNew: () => {
      games.startNew(this.#design.kind);
      this.scrollIntoView();
      this.#notice.say(msg('This is a new game. Your others are in “My games”.'));
    },
    openFiles: (files) => this.#takeFiles(files),
    openText: (text) => this.#takeText(text),
  };

  constructor() {
    super();
    this.addController(undoKeys((way) => games.step(way)));
  }

  get #design(): Design {
    return games.current.design;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    games.watcher = {
      update: () => this.requestUpdate(),
      replaced: () => {
        this.#preview.show(this.#design, this.#shown === games.current ? undefined : 'start');
        this.#shown = games.current;
      },
      say: this.#notice.say,
    };
    addEventListener('hashchange', this.#openLink);
    void games.start().then(this.#openLink);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#openLink);
  }

  protected override willUpdate(): void {
    if (this.#language === language()) return;
    this.#language = language();
    void games.start();
  }

  readonly #openLink = async (): Promise<void> => {
    const design = readLinkedDesign(location);
    if (!design) return;
    await games.add(design);
    // Left in the address, the link would add the game again on a reload.
    if (!games.hasFailed) history.replaceState(null, '', location.pathname);
  };

  #choose(kind: Kind): void {
    if (kind === this.#design.kind) return;
    games.choose(kind);
    const name = nameOf(games.current.entry);
    const isNew = games.current.state === 'untouched';
    this.#notice.say(isNew ? '' : msg('This is your game “{0}”. Press “New” for another.', [name]));
  }

  async #reopen(source: File | string, news: string): Promise<void> {
    closeModal();
    try {
      const { reopen } = await import('./reopen/reopen.js').catch(() =>
        Promise.reject(notLoaded()),
      );
      void games.add(await reopen(source));
      this.#notice.say(news);
    } catch (error) {
      this.#notice.say(messageOf(error));
    }
  }

  /** Whether the text is a game's link or code, which then opens. */
  #takeText(text: string): boolean {
    if (!isGameText(text)) return false;
    void this.#reopen(text, msg('Opened the game, and added it to “My games”.'));
    return true;
  }

  /** Files go where they belong, whichever card is chosen. */
  async #takeFiles(files: File[]): Promise<void> {
    const others: File[] = [];
    for (const file of files) {
      if (!(await holdsGame(file))) others.push(file);
      else await this.#reopen(file, msg('Opened “{0}”, and added it to “My games”.', [file.name]));
    }
    if (others.length > 0) await this.#takeContent(others);
  }

  async #takeContent(files: File[]): Promise<void> {
    // A lesson takes pictures too.
    const hasPictures =
      this.#design.kind !== 'lesson' &&
      (files.some(isPicture) || (this.#design.kind === 'pictures' && !files.some(isList)));
    const kind = hasPictures ? 'pictures' : 'lesson';
    // They are never added to a game that is out of sight.
    if (kind !== this.#design.kind) games.startNew(kind);
    await this.updateComplete;
    if (hasPictures) return this.querySelector<PhotoEditor>('photo-editor')!.add(files);
    await customElements.whenDefined('list-editor');
    return this.querySelector<ListEditor>('list-editor')!.addFiles(files);
  }

  /** What is chosen in the preview's own menu goes into the game, so that the two agree. */
  #keepChoice(changes: Settings): void {
    games.edit(games.current, { settings: withSettings(this.#design.settings, changes) });
    this.#notice.say(msg('Your choice in the preview is now part of the game.'));
  }

  /** It stays with its game, even if another is on show by the time that a file has been read. */
  #editor(): Editor {
    const game = games.current;
    const edit: Editor['edit'] = (change, { field, screen } = {}) => {
      games.edit(game, change(game.design), field);
      if (game === games.current) this.#preview.showAfterPause(game.design, screen);
    };
    const set: Editor['set'] = (changes) => {
      const [field] = Object.keys(changes);
      edit(({ settings }) => ({ settings: withSettings(settings, changes) }), {
        field,
        screen: screenFor(field),
      });
    };
    return {
      design: game.design,
      errors: this.#preview.errors,
      edit,
      set,
      keep: (change) => games.keep(game, change(game.design)),
      takeFiles: (files) => this.#takeFiles(files),
      say: this.#notice.say,
    };
  }

  protected override render(): TemplateResult {
    if (!this.#preview.showing) return html`<p class="help">${msg('Opening your games…')}</p>`;
    const editor = this.#editor();
    const { design } = editor;
    return html`${kindCards(design.kind, (kind) => this.#choose(kind))}
      <games-toolbar .games=${games} .actions=${this.#actions}></games-toolbar>
      ${problemList(storageProblems())} ${keyed(games.current, contentPanel(editor))}
      <div class="preview-rail">${previewPanel(this.#preview, design)}</div>
      ${keyed(games.current, settingsPanels(editor, this.#preview.log))}
      <publish-bar
        id="publish"
        class="card"
        role="region"
        tabindex="-1"
        aria-labelledby="publish-title"
        .editor=${editor}
      ></publish-bar>
      <jump-bar></jump-bar>
      ${this.#notice.render()}
      <div class="drop-cover" ?hidden=${!this.#drop.isOver}>
        <p>${msg('Drop photos, a word list, or a game made here')}</p>
      </div>`;
  }
}

customElements.define('game-maker', GameMaker);
