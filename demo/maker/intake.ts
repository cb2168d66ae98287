// Where dropped, picked and pasted things go.
import { html, nothing, type LitElement } from 'lit';
import { msg } from '../../kit/language/index.js';
import { isLesson } from '../published/game.js';
import { pairsOf } from '../published/pairs.js';
import type { Restored } from './backup/backup.js';
import { lessonLike } from './design/starters.js';
import { toMadeGame } from './design/to-settings.js';
import type { ListUse } from '../../editor/editor.js';
import { nameOf } from './games/entry.js';
import type { MyGames } from './games/my-games.js';
import { kindFor, partIn } from '../../editor/intake.js';
import type { ListEditor } from '../../editor/list/list-editor.js';
import { messageOf } from '../../editor/media/file-error.js';
import { isMedia } from '../../editor/media/pictures.js';
import type { PhotoEditor } from '../../editor/photos/photo-editor.js';
import { holdsGame, isBackup, isGameText } from './reopen/recognise.js';
import type { Reopened } from './reopen/reopen.js';
import { editionOf } from './results/gradebook.js';
import type { LessonResults } from './results/lesson-results.js';
import { hasResults } from './results/read-lines.js';
import { closeModal } from '../../editor/ui/modal.js';
import { notLoaded } from '../../editor/ui/not-loaded.js';
import type { Question } from './ui/question.js';

const loaded = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch(() => Promise.reject(notLoaded()));

export class Intake {
  readonly #page: LitElement;
  readonly #games: MyGames;
  readonly #question: Question;
  readonly #say: (message: string) => void;
  #outdated?: Restored['outdated'];

  constructor(
    page: LitElement,
    games: MyGames,
    question: Question,
    say: (message: string) => void,
  ) {
    this.#page = page;
    this.#games = games;
    this.#question = question;
    this.#say = say;
  }

  /** Whether pupils may have the lesson on show. */
  get isGivenOut(): boolean {
    const { id, kind, table } = this.#games.current.design;
    const { editions, results } = this.#games.gradebook.book;
    if (kind !== 'lesson') return false;
    const records = table ? Object.keys(editions) : Object.keys(results);
    return records.some((key) => key.startsWith(`${id} `));
  }

  /** Whether the text is pupils' results, or a game's link or code, which then opens. */
  takeText(text: string): boolean {
    if (hasResults(text)) void this.#takeResults(text);
    else if (isGameText(text)) this.#reopen(text).catch((error) => this.#say(messageOf(error)));
    else return false;
    return true;
  }

  /** Files go where they belong, whichever card is chosen. None that was meant for Results is published. */
  async takeFiles(files: File[], areForResults = false): Promise<void> {
    const others: File[] = [];
    for (const file of files) {
      try {
        if (!(await this.#takeWhole(file, areForResults))) others.push(file);
      } catch (error) {
        this.#say(messageOf(error));
      }
    }
    if (others.length > 0) await this.#takeContent(others);
  }

  /** Whether the file was anything but content for a game. */
  async #takeWhole(file: File, isForResults: boolean): Promise<boolean> {
    if (await isBackup(file)) {
      this.#say(msg('Reading “{0}”…', [file.name]));
      const { restore } = await loaded(import('./backup/backup.js'));
      await this.#tell(restore(this.#games, file));
      return true;
    }
    if (isMedia(file) && !isForResults) return false;
    const reading = loaded(import('./results/chat-file.js')).then(({ readChat }) => readChat(file));
    const text = await (isForResults ? reading : reading.catch(() => ''));
    if (isForResults || hasResults(text)) await this.#takeResults(text);
    else if (await holdsGame(file)) await this.#reopen(file);
    else return false;
    return true;
  }

  async #tell(restoring: Promise<Restored>): Promise<void> {
    const { news, outdated } = await restoring.catch((error): Restored => ({
      news: `${messageOf(error)} ${msg('Nothing was changed.')}`,
    }));
    this.#outdated = outdated;
    this.#say(news);
  }

  /** A backup replaces nothing newer, unless its owner then asks for that. */
  backupOffer(): unknown {
    if (!this.#outdated) return nothing;
    const { names, goBack } = this.#outdated;
    const choose = (isWanted: boolean): void => {
      this.#outdated = undefined;
      this.#page.requestUpdate();
      if (isWanted) void this.#tell(goBack());
    };
    return html`<div class="callout caution card panel">
      <p>
        ${msg('Since that backup, some of its games or results were changed or deleted here. They have been left as they are now.')}
      </p>
      <p ?hidden=${names.length === 0}><b dir="auto">${names.join(' · ')}</b></p>
      <div class="actions">
        <button type="button" class="button" @click=${() => choose(false)}>
          ${msg('Keep mine')}
        </button>
        <button type="button" class="button" @click=${() => choose(true)}>
          ${msg('Go back to the backup')}
        </button>
      </div>
    </div>`;
  }

  async #takeResults(text: string): Promise<void> {
    closeModal();
    if (this.#games.current.design.kind !== 'lesson') this.#games.choose('lesson');
    const results = await partIn<LessonResults>(this.#page, 'lesson-results');
    results.take(text);
    results.closest('section')!.scrollIntoView();
  }

  async #reopen(source: File | string): Promise<void> {
    closeModal();
    const { reopen } = await loaded(import('./reopen/reopen.js'));
    const reopened = await reopen(source);
    const isKnown = await this.#openKnown(reopened);
    const { design, hadNoId } = reopened;
    const game = toMadeGame(design);
    if (isLesson(game)) void this.#games.gradebook.add(editionOf(game, hadNoId));
    if (isKnown) return;
    if (reopened.problem) throw new Error(reopened.problem);
    void this.#games.add(design, true);
    this.#say(
      typeof source === 'string'
        ? msg('Opened the game, and added it to “My games”.')
        : msg('Opened “{0}”, and added it to “My games”.', [source.name]),
    );
  }

  /** Whether the game is here already. It then opens, and is changed only if its owner says so. */
  async #openKnown({ design, problem }: Reopened): Promise<boolean> {
    const games = this.#games;
    await games.refresh();
    const own = await games.read(design.id);
    if (!own) return false;
    if (own.entry.isDeleted) await games.setDeleted(own.entry, false);
    await games.open(own.entry);
    const name = nameOf(own.entry);
    const { playAlike } = await loaded(import('./backup/merge.js'));
    const isOther = !problem && !playAlike(own.design, design);
    const isWanted =
      isOther &&
      (await this.#question.ask(msg('You have “{0}” in another version', [name]), [
        { value: false, label: msg('Keep mine'), help: msg('Your game stays as it is.') },
        {
          value: true,
          label: msg('Use the one that I opened'),
          help: msg('It takes the place of yours, and the results stay. Undo brings yours back.'),
        },
      ]));
    if (isWanted) games.replace({ ...design, hostedAt: own.design.hostedAt });
    else this.#say(msg('Opened “{0}”, which is in “My games” already.', [name]));
    return true;
  }

  /** Where a new list goes. If that is a new lesson, it is on show by then. */
  async #askAboutList(text?: string): Promise<ListUse | 'new' | undefined> {
    if (!this.isGivenOut) return 'add';
    const pairs = pairsOf(toMadeGame(this.#games.current.design).tiles);
    const isUnlike = !!text && !pairs.some((pair) => pair.every((word) => text.includes(word)));
    const use = await this.#question.ask<ListUse | 'new'>(msg('This lesson has been given out'), [
      {
        value: 'new',
        label: msg('New lesson'),
        help: msg('The list gets a link and results of its own. This lesson stays as it is.'),
      },
      {
        value: 'replace',
        label: msg('Correct this lesson'),
        help: isUnlike
          ? msg(
              'Careful: the list has none of this lesson’s pairs. They would all go, and their results would stand under the new words.',
            )
          : msg(
              'The list takes the place of this one. Pupils keep their marks for the pairs that stay.',
            ),
      },
      {
        value: 'add',
        label: msg('Add to this lesson'),
        help: msg('The words join those that it has.'),
      },
    ]);
    if (use !== 'new') return use;
    void this.#games.add(lessonLike(this.#games.current.design));
    this.#say(msg('This is a new game. Your others are in “My games”.'));
    return use;
  }

  async placeList(text: string): Promise<ListUse | 'elsewhere' | undefined> {
    if (hasResults(text)) {
      void this.#takeResults(text);
      return 'elsewhere';
    }
    const use = await this.#askAboutList(text);
    if (use !== 'new') return use;
    (await partIn<ListEditor>(this.#page, 'llk-list-editor')).type(text);
    return 'elsewhere';
  }

  async #takeContent(files: File[]): Promise<void> {
    const chosen = this.#games.current.design.kind;
    const kind = kindFor(files, chosen);
    // They are never added to a game that is out of sight.
    if (kind !== chosen) this.#games.startNew(kind);
    if (kind === 'pictures')
      return (await partIn<PhotoEditor>(this.#page, 'llk-photo-editor')).add(files);
    const use = files.every(isMedia) ? 'add' : await this.#askAboutList();
    if (!use) return;
    const editor = await partIn<ListEditor>(this.#page, 'llk-list-editor');
    await editor.addFiles(files, use === 'replace' ? use : 'add');
  }
}
