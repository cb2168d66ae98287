import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { counted, language, msg } from '../../../kit/language/index.js';
import { backupButton } from '../backup/backup-button.js';
import type { Entry } from '../games/entry.js';
import type { MyGames } from '../games/my-games.js';
import { fileButton, problemList, segmented, valueOf } from '../../../editor/ui/controls.js';
import { LightElement } from '../../../editor/ui/light-element.js';
import { classTable } from './class-table.js';
import { countNotBackedUp, setJoined, setRemoved, type Gradebook, type Kept } from './gradebook.js';
import { lessonName } from './lessons.js';
import { practiceLesson } from './practice.js';
import { resultsTable } from './results-table.js';
import type { TableActions } from './table-parts.js';
import { takeIn, type Intake } from './take-in.js';
import { tally, type Pupil } from './tally.js';

const MAX_TEXT_LENGTH = 20_000_000;
const QUOTED_LENGTH = 100;
const DAMAGED_SHOWN = 50;
/** Stands in the place of a lesson's id. */
const ALL = 'all';

const quoted = (line: string): string =>
  line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;

const sizeOf = (results: Record<string, Kept>): number => Object.keys(results).length;

function newsOf(intake: Intake): string {
  const { repeats, damaged } = intake;
  const added = sizeOf(intake.added);
  if (added + repeats + damaged.length + sizeOf(intake.removed) === 0) {
    return msg('This text has no result in it. Pupils get theirs with “Hand in”.');
  }
  return [
    added && counted(added, msg('Added {0} result.', [added]), msg('Added {0} results.', [added])),
    repeats &&
      counted(
        repeats,
        msg('{0} repeated line is counted once.', [repeats]),
        msg('{0} repeated lines are counted once.', [repeats]),
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

function problemsOf({ damaged }: Intake): string[] {
  const more = damaged.length - DAMAGED_SHOWN;
  return [
    ...damaged
      .slice(0, DAMAGED_SHOWN)
      .map((line) => msg('This line is damaged, so ask for it again: {0}', [quoted(line)])),
    ...(more > 0 ? [msg('More lines that are damaged: {0}.', [more])] : []),
  ];
}

/** Takes the lines that pupils have handed in, and shows the gradebook. */
export class LessonResults extends LightElement {
  static override properties = {
    // It is one object whose state changes.
    games: { attribute: false, hasChanged: (): boolean => true },
    intake: { state: true },
    removed: { state: true },
    shown: { state: true },
    ticked: { state: true },
  };
  declare games: MyGames;
  declare say: (message: string) => void;
  declare takeFiles: (files: File[]) => void;
  /** What became of the last text. */
  declare private intake?: Intake | 'too-long';
  /** The results that can be brought back. */
  declare private removed?: Record<string, Kept>;
  /** The lesson whose table is shown, if not the one in hand. */
  declare private shown?: string;
  /** The first key of each. */
  declare private ticked: string[];
  #timer?: number;

  constructor() {
    super();
    this.ticked = [];
  }

  get #book(): Gradebook {
    return this.games.gradebook.book;
  }

  get #id(): string {
    return this.games.current.design.id;
  }

  #entryOf(id: string): Entry | undefined {
    return this.games.entries.find((entry) => entry.id === id && !entry.isDeleted);
  }

  /** A lesson that is here opens, so that the table and "Get a link" are never of two lessons. */
  async #show(id: string): Promise<void> {
    const [entry, maker] = [this.#entryOf(id), this.closest<LightElement>('game-maker')!];
    if (!entry || id === this.#id) return void (this.shown = id);
    await this.games.open(entry);
    await maker.updateComplete;
    const panel = maker.querySelector('lesson-results')!.closest('section')!;
    requestAnimationFrame(() => panel.scrollIntoView());
    panel.focus({ preventScroll: true });
  }

  take(text: string): void {
    if (text.length > MAX_TEXT_LENGTH) return void (this.intake = 'too-long');
    const intake = (this.intake = takeIn(text, this.#book, this.#id));
    const lessons = new Set(Object.values(intake.added).map(({ lesson }) => lesson));
    this.removed = sizeOf(intake.removed) > 0 ? intake.removed : undefined;
    if (lessons.size === 0) return;
    if (lessons.has(this.#id)) this.shown = this.shown === ALL ? ALL : undefined;
    else this.shown = lessons.size > 1 || this.#entryOf([...lessons][0]) ? ALL : [...lessons][0];
    void this.games.gradebook.add({ results: intake.added });
  }

  /** A term's chat would take the box seconds to lay out, so it is read and not put there. */
  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text) return;
    event.preventDefault();
    (event.target as HTMLTextAreaElement).value = '';
    this.take(text);
  }

  /** Text from a phone's keyboard arrives as one event for each line. */
  #onInput(event: Event): void {
    const text = valueOf(event);
    clearTimeout(this.#timer);
    if (text.trim()) this.#timer = window.setTimeout(() => this.take(text));
    else this.intake = undefined;
  }

  #setRemoved(results: Record<string, Kept>, isRemoved: boolean): void {
    void this.games.gradebook.add(setRemoved(this.#book, results, isRemoved));
    this.querySelector('textarea')!.value = '';
    this.intake = undefined;
    this.removed = isRemoved ? results : undefined;
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('.added .link')?.focus());
  }

  async #practise(id: string, missed: string[]): Promise<void> {
    const game = await this.games.read(id);
    const design = game && practiceLesson(game.design, missed);
    if (!design)
      return this.say(msg('The lesson no longer has any of the pairs that they missed.'));
    this.closest('game-maker')!.querySelector('.kinds')!.scrollIntoView();
    this.say(
      msg('This is a new lesson of the pairs that they missed. Press “Get a link” to give it out.'),
    );
    await this.games.add(design);
  }

  #actions(pupils: Pupil[]): TableActions {
    return {
      ticked: this.ticked.flatMap((key) => pupils.find(({ keys }) => keys[0] === key) ?? []),
      tick: ({ keys: [key] }) => {
        const others = this.ticked.filter((other) => other !== key);
        this.ticked = this.ticked.includes(key) ? others : [...others, key];
      },
      join: (joined, areOne) => {
        const keys = joined.flatMap(({ keys }) => keys);
        void this.games.gradebook.add(setJoined(this.#book, keys, areOne));
        this.ticked = [];
      },
      remove: (marks) =>
        this.#setRemoved(Object.assign({}, ...marks.map(({ kept }) => kept)), true),
      show: (id) => void this.#show(id),
      say: this.say,
    };
  }

  /** Where the lines went that are not this lesson's. */
  #elsewhere({ added }: Intake): unknown {
    const lessons = Object.values(added).map(({ lesson }) => lesson);
    if (lessons.every((id) => id === this.#id)) return nothing;
    return html`<p class="went">
      ${[...new Set(lessons)].map(
        (id) =>
          html`<button type="button" class="link" @click=${() => this.#show(id)}>
            <bdi>${lessonName(this.games, id)}</bdi>:
            ${lessons.filter((each) => each === id).length}
          </button>`,
      )}
    </p>`;
  }

  #removal(): unknown {
    const { removed } = this;
    if (!removed) return nothing;
    const count = sizeOf(removed);
    return html`<p class="added">
      ${
        this.intake
          ? msg('Left out, since you removed them before: {0}.', [count])
          : counted(
              count,
              msg('Removed {0} result.', [count]),
              msg('Removed {0} results.', [count]),
            )
      }
      <button type="button" class="link" @click=${() => this.#setRemoved(removed, false)}>
        ${msg('Bring back')}
      </button>
    </p>`;
  }

  #tables(): unknown {
    const { games } = this;
    const all = tally(this.#book);
    if (all.lessons.size === 0) return nothing;
    const id = this.shown ?? this.#id;
    const choices = [
      { value: this.#id, label: msg('This lesson') },
      { value: ALL, label: msg('All lessons') },
    ];
    const views = segmented(msg('Results to show'), choices, id, (value) => (this.shown = value));
    if (id === ALL) {
      const names = [...all.lessons.keys()].map((lesson) => lessonName(games, lesson));
      return html`${views} ${classTable(all, names, this.#actions(all.pupils))}`;
    }
    const [rows, name] = [all.lessons.get(id), lessonName(games, id)];
    const isHere = games.entries.some((entry) => entry.id === id);
    const practise = isHere ? (missed: string[]) => void this.#practise(id, missed) : undefined;
    return html`${views} ${id === this.#id ? nothing : html`<h3 dir="auto">${name}</h3>`}
    ${
      rows
        ? resultsTable({ id, name, rows, practise }, this.#actions([...rows.keys()]))
        : html`<p class="help">${msg('This lesson has no results yet.')}</p>`
    }`;
  }

  #reminder(): unknown {
    if (countNotBackedUp(this.#book) === 0) return nothing;
    return html`<div class="callout caution">
      <p>
        ${msg('Some results are in this browser alone, and a browser can clear its storage. Save them to a file.')}
      </p>
      ${backupButton(this.games, this.say)}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { intake, games } = this;
    const read = typeof intake === 'object' ? intake : undefined;
    const tooLong = msg('This text is too long. Paste only the part that has the results.');
    // Every letter that is typed in the maker comes by here.
    const names = games.entries
      .map(({ name, title, tiles, isDeleted }) => name + title + isDeleted + tiles[0]?.text)
      .join();
    const shown = [this.#book, this.shown, this.ticked, names, language()];
    return html`<div class="heading">
        <label for="results-text">${msg('Paste the results')}</label>
        ${fileButton({ label: msg('Open a chat file'), icon: 'upload', accept: '', isMultiple: true, take: this.takeFiles })}
      </div>
      <textarea
        id="results-text"
        rows="3"
        dir="auto"
        spellcheck="false"
        aria-describedby="results-help"
        @paste=${this.#onPaste}
        @input=${this.#onInput}
      ></textarea>
      <p id="results-help" class="help">
        ${msg('At the end, each pupil presses “Hand in” and sends you one line. Paste the lines here, or the whole chat or email.')}
        ${msg('Each goes to its own lesson.')}
        ${msg('A pupil could forge a line, so do not use this for an exam.')}
      </p>
      <p role="status">${read ? newsOf(read) : nothing}</p>
      ${guard([read, names, language()], () => (read ? this.#elsewhere(read) : nothing))}
      ${problemList(intake === 'too-long' ? [tooLong] : read ? problemsOf(read) : [])}
      ${this.#removal()} ${guard(shown, () => [this.#tables(), this.#reminder()])}`;
  }
}

customElements.define('lesson-results', LessonResults);
