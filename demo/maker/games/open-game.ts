import { newId } from '../../published/id.js';
import type { Design } from '../design/design.js';
import { copyOf } from '../design/starters.js';
import { summaryOf, type Entry, type Label } from './entry.js';
import { saveGame, type Media, type StoredGame } from './storage.js';
import { UndoHistory } from '../../../editor/design/undo-history.js';

const OTHER_TAB = Symbol('other tab');

/** What is known of a game's publishing. Undo leaves it alone. */
export type Notes = Pick<Design, 'hostedAt' | 'approvedNames'>;

/** A game that this tab holds, with its undo history. */
export class OpenGame {
  readonly #history: UndoHistory<Design>;
  /** The versions that the next save replaces: the stored one, and any that are on their way. */
  readonly #versions = new Set<string>();
  #media?: Media;
  entry: Entry;
  /** An untouched game is only a sample, and is not stored. An erased one is stored no more. */
  state: 'untouched' | 'saving' | 'saved' | 'failed' | 'erased' = 'untouched';

  /** Without an `entry`, it is a new game. */
  constructor({ design, entry, media }: Partial<StoredGame> & { design: Design }) {
    this.#history = new UndoHistory(design);
    const label = { name: '', isDeleted: false, changedAt: Date.now() };
    this.entry = entry ?? { ...label, version: '', ...summaryOf(design) };
    if (!entry) return;
    this.#versions.add(entry.version);
    this.#media = media;
    this.state = 'saved';
  }

  get design(): Design {
    return this.#history.present;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  edit(changes: Partial<Design>, field?: string | symbol): void {
    this.#history.push({ ...this.design, ...changes }, field);
  }

  note(notes: Notes): void {
    this.#history.present = { ...this.design, ...notes };
  }

  /** From its next save on, it is another game. */
  becomeCopy(): void {
    this.#history.present = copyOf(this.design);
  }

  step(way: 'undo' | 'redo'): void {
    const { id, hostedAt, approvedNames } = this.design;
    this.#history[way]();
    if (this.design.id !== id) this.#history.present = copyOf(this.design, id);
    this.note({ hostedAt, approvedNames });
  }

  /** Takes in another tab's version, as a step that Undo can take back. */
  follow({ entry, design, media }: StoredGame): void {
    if (entry.changedAt !== this.entry.changedAt) this.#history.push(design, OTHER_TAB);
    else this.#history.present = design;
    this.entry = entry;
    this.state = 'saved';
    this.#media = media;
    this.#versions.clear();
    this.#versions.add(entry.version);
  }

  /** Resolves to whether it met a version from another tab, which it has left alone. */
  async save(changes: Partial<Label> = {}): Promise<boolean> {
    const [{ design }, known] = [this, this.#media];
    const entry = { ...this.entry, ...changes, ...summaryOf(design), version: newId() + newId() };
    const old = [...this.#versions];
    this.entry = entry;
    this.#versions.add(entry.version);
    if (this.state !== 'failed') this.state = 'saving';
    try {
      const { media, hasRival, hadNoBase } = await saveGame({ entry, design, media: known }, old);
      for (const version of old) this.#versions.delete(version);
      const mayLackMedia = hadNoBase && !!known?.size;
      this.#media = mayLackMedia ? undefined : media;
      if (mayLackMedia) return this.save();
      if (this.entry === entry) this.state = 'saved';
      return hasRival && this.entry.id === entry.id;
    } catch {
      this.state = 'failed';
      return false;
    }
  }
}
