import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Edition } from '../design/design.js';
import { editionsWith } from '../design/editions.js';
import { toMadeGame } from '../design/to-settings.js';
import type { Editor } from '../editor.js';
import { counted, digits, msg } from '../../../kit/language/index.js';
import { problemList } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';
import { resultsTable } from './results-table.js';
import { pupilsOf, takeIn, type Intake, type Pupil } from './tally.js';

const MAX_TEXT_LENGTH = 2_000_000;
const QUOTED_LENGTH = 100;
const NAMING_WORDS = 3;

const quoted = (line: string): string =>
  line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;

function newsOf({ lines, repeats, damaged, foreign }: Intake): string[] {
  const [added, again] = [digits(lines.length), digits(repeats)];
  if (lines.length + repeats + damaged.length + foreign.length === 0) {
    return [msg('This text has no result in it. Pupils get theirs with “Hand in”.')];
  }
  return [
    lines.length &&
      counted(lines.length, msg('Added {0} result.', [added]), msg('Added {0} results.', [added])),
    repeats &&
      counted(
        repeats,
        msg('{0} repeated line is counted once.', [again]),
        msg('{0} repeated lines are counted once.', [again]),
      ),
  ].filter((sentence) => sentence !== 0);
}

function problemsOf({ damaged, foreign }: Intake): string[] {
  return [
    ...damaged.map((line) => msg('This line is damaged, so ask for it again: {0}', [quoted(line)])),
    ...foreign.map((line) => msg('This line is from another list: {0}', [quoted(line)])),
  ];
}

/** Takes the lines that pupils have handed in, and keeps them with the game. */
export class LessonResults extends LightElement {
  static override properties = {
    editor: { attribute: false },
    intake: { state: true },
    removed: { state: true },
  };
  declare editor: Editor;
  /** What became of the text in the box. */
  declare private intake?: Intake | 'too-long';
  /** The lines that were removed last, which can be brought back. */
  declare private removed?: string[];
  /** The key of the lesson that those two are about. */
  #key?: string;

  /** The last is the list as it stands. */
  get #editions(): Edition[] {
    const { design } = this.editor;
    return editionsWith(design, toMadeGame(design).tiles);
  }

  get #box(): HTMLTextAreaElement {
    return this.querySelector('textarea')!;
  }

  #add(lines: string[]): void {
    const editions = this.#editions;
    this.editor.keep(({ results = [] }) => ({
      editions,
      results: [...results, ...lines],
    }));
    this.removed = undefined;
  }

  #read(): void {
    const text = this.#box.value;
    if (text.length > MAX_TEXT_LENGTH) return void (this.intake = 'too-long');
    const editions = this.#editions.filter(({ key }) => key === this.#key);
    // Those that this text has brought are not its own repeats.
    const brought = typeof this.intake === 'object' ? this.intake.lines : [];
    const { results = [] } = this.editor.design;
    const kept = results.filter((line) => !brought.includes(line));
    this.intake = text.trim() ? takeIn(text, kept, editions) : undefined;
    const fresh = this.intake?.lines.filter((line) => !results.includes(line));
    if (fresh?.length) this.#add(fresh);
  }

  #clear(): void {
    this.#box.value = '';
    this.intake = this.removed = undefined;
  }

  readonly #remove = (pupils: Pupil[]): void => {
    const lines = pupils.map(({ line }) => line);
    this.editor.keep(({ results = [] }) => ({
      results: results.filter((line) => !lines.includes(line)),
    }));
    this.#clear();
    this.removed = lines;
    void this.updateComplete.then(() => this.querySelector<HTMLElement>('.added .link')?.focus());
  };

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('editor')) return;
    const { key } = this.#editions.at(-1)!;
    if (this.hasUpdated && key !== this.#key) this.#clear();
    this.#key = key;
  }

  #removal(): unknown {
    const { removed } = this;
    if (!removed) return nothing;
    const count = digits(removed.length);
    return html`<p class="added">
      ${counted(removed.length, msg('Removed {0} result.', [count]), msg('Removed {0} results.', [count]))}
      <button type="button" class="link" @click=${() => this.#add(removed)}>
        ${msg('Bring back')}
      </button>
    </p>`;
  }

  /** The lesson in hand comes first. The results of lists that it has replaced are folded away. */
  #tables(): unknown[] {
    const { results = [] } = this.editor.design;
    const all = this.#editions.reverse();
    return [...new Set(all.map(({ key }) => key))].map((key) => {
      const editions = all.filter((edition) => edition.key === key);
      const table = resultsTable(this.editor, pupilsOf(results, editions), this.#remove);
      if (key === this.#key || table === nothing) return table;
      const words = editions[0].pairs.slice(0, NAMING_WORDS).map(([word]) => word);
      return html`<details>
        <summary>${msg('Results of an earlier list: {0}…', [words.join(', ')])}</summary>
        <div>${table}</div>
      </details>`;
    });
  }

  protected override render(): TemplateResult {
    const { intake } = this;
    const tooLong = msg('This text is too long. Paste only the part that has the results.');
    return html`<div>
        <label for="results-text">${msg('Paste the results')}</label>
        <textarea
          id="results-text"
          rows="3"
          dir="auto"
          spellcheck="false"
          aria-describedby="results-help"
          @input=${this.#read}
        ></textarea>
      </div>
      <p id="results-help" class="help">
        ${msg('At the end, each pupil presses “Hand in” and sends you one line. Paste the lines here, or the whole chat or email.')}
        ${msg('A pupil could forge a line, so do not use this for an exam.')}
      </p>
      <p role="status">${typeof intake === 'object' ? newsOf(intake).join(' ') : nothing}</p>
      ${problemList(intake === 'too-long' ? [tooLong] : intake ? problemsOf(intake) : [])}
      ${this.#removal()} ${this.#tables()}`;
  }
}

customElements.define('lesson-results', LessonResults);
