import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { withSettings, type Settings } from '../../kit/settings/index.js';
import { languageOf, textsFor } from '../published/texts.js';
import { unapprovedNames, type Design, type Kind } from './design/design.js';
import { readLinkedDesign } from './design/link.js';
import { toMadeGame } from './design/to-settings.js';
import type { Editor } from './editor.js';
import { nameOf } from './games/entry.js';
import './games/games-toolbar.js';
import type { ToolbarActions } from './games/games-toolbar.js';
import { MyGames } from './games/my-games.js';
import type { OpenGame } from './games/open-game.js';
import { undoKeys } from './games/undo-keys.js';
import { kindCards } from '../../editor/kind-cards.js';
import { language, msg } from '../../kit/language/index.js';
import { Intake } from './intake.js';
import { contentPanel, settingsPanels } from '../../editor/panels.js';
import { eventLog, ownFields, shortLabels } from './own-fields.js';
import { PreviewController } from './preview/preview-controller.js';
import { previewPanel } from './preview/preview-panel.js';
import { setterFor } from '../../editor/editor.js';
import './publish/publish-bar.js';
import type { Publishing } from './publish/publisher.js';
import { GAME_FILE_TYPES } from './reopen/recognise.js';
import { resultsPanel } from './results/results-panel.js';
import './styles/adopt.js';
import { editionOf } from './results/gradebook.js';
import { problemList } from '../../editor/ui/controls.js';
import { FileDrop } from './ui/file-drop.js';
import './ui/jump-bar.js';
import { LightElement } from '../../editor/ui/light-element.js';
import { notLoaded } from '../../editor/ui/not-loaded.js';
import { Notice } from '../../editor/ui/notice.js';
import { Question } from './ui/question.js';

const games = new MyGames();

function storageProblems(): string[] {
  if (games.hasFailed) {
    return [
      msg(
        'This browser is not keeping your games: its storage is full or turned off. Before you leave, press “Save all my games” under “My games”.',
      ),
    ];
  }
  if (games.lost > 0) {
    return [
      msg(
        'This browser has cleared its storage. What was open in this tab is saved again. Games that are gone: {0}. Drop your backup here to bring them back.',
        [games.lost],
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

/** A game that has been begun keeps its language when the maker's is changed. */
function languageNews({ settings }: Design): string {
  const tag = languageOf(settings);
  if (tag === language()) return '';
  const name = new Intl.DisplayNames(language(), { type: 'language' }).of(tag);
  return msg('The game’s own language is still {0}. Change it under “The look”.', [name]);
}

const isInResults = (target: EventTarget | null): boolean =>
  target instanceof Element && !!target.closest('.panel')?.querySelector('lesson-results');

/** The maker: it joins the owner's games, the form, the preview and the ways to publish. */
class GameMaker extends LightElement {
  readonly #notice = new Notice(this);
  readonly #question = new Question(this);
  readonly #intake = new Intake(this, games, this.#question, this.#notice.say);
  readonly #drop = new FileDrop(this, {
    files: (files, target) => void this.#intake.takeFiles(files, isInResults(target)),
    text: (text) => this.#intake.takeText(text),
  });
  readonly #preview = new PreviewController(this, {
    choice: (settings) => this.#keepChoice(settings),
    drag: () => this.#drop.notice(),
    drop: (files, text) =>
      this.#intake.takeText(text) || (files.length > 0 && this.#intake.takeFiles(files)),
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
    openFiles: (files) => this.#intake.takeFiles(files),
    openText: (text) => this.#intake.takeText(text),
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
    void games.start().then(() => this.#notice.say(languageNews(games.current.design)));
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

  /** Notes what players are about to be given, and that the owner has seen its pictures' names. */
  #giveOut(game: OpenGame): void {
    const { kind, photos } = game.design;
    if (kind === 'lesson') void games.gradebook.add(editionOf(toMadeGame(game.design)));
    if (game.state === 'untouched' || unapprovedNames(game.design).length > 0) {
      games.note(game, { approvedNames: photos.map(({ name }) => name) });
    }
  }

  async #print(game: OpenGame): Promise<void> {
    const handout = await import('./handout/handout.js').catch(() => undefined);
    if (!handout) return this.#notice.say(notLoaded());
    this.#giveOut(game);
    this.#notice.say(await handout.printList(game.design));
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
    return {
      design: game.design,
      errors: this.#preview.errors,
      edit,
      set: setterFor(edit),
      untitled: textsFor(game.design.settings).untitled,
      labels: shortLabels(game),
      otherFileTypes: GAME_FILE_TYPES,
      placeList: (text) => this.#intake.placeList(text),
      isGivenOut: this.#intake.isGivenOut,
      print: () => this.#print(game),
      takeFiles: (files) => this.#intake.takeFiles(files),
      say: this.#notice.say,
    };
  }

  protected override render(): TemplateResult {
    if (!this.#preview.showing) return html`<p class="help">${msg('Opening your games…')}</p>`;
    const editor = this.#editor();
    const { design } = editor;
    const game = games.current;
    const added = {
      fields: ownFields(editor),
      panel: resultsPanel(editor, games, (files) => this.#intake.takeFiles(files, true)),
      forProgrammers: eventLog(this.#preview.log),
    };
    const publishing: Publishing = {
      giveOut: () => this.#giveOut(game),
      note: (notes) => games.note(game, notes),
    };
    return html`${kindCards(design.kind, (kind) => this.#choose(kind))}
      <games-toolbar .games=${games} .actions=${this.#actions}></games-toolbar>
      ${problemList(storageProblems())} ${this.#intake.backupOffer()}
      ${keyed(games.current, contentPanel(editor))}
      <div class="preview-rail">${previewPanel(this.#preview, design)}</div>
      ${keyed(games.current, settingsPanels(editor, added))}
      <publish-bar
        id="publish"
        class="card"
        role="region"
        tabindex="-1"
        aria-labelledby="publish-title"
        .editor=${editor}
        .publishing=${publishing}
      ></publish-bar>
      <jump-bar></jump-bar>
      ${this.#notice.render()} ${this.#question.render()}
      <div class="drop-cover" ?hidden=${!this.#drop.isOver}>
        <p>${msg('Drop photos, a word list, a chat of results, a game or a backup')}</p>
      </div>`;
  }
}

customElements.define('game-maker', GameMaker);
