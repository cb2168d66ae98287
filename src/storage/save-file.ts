import { toJson } from '../engine/json.js';
import { emptySave, parseSave, type Save } from './save.js';

const MAX_COPIES = 20;

/** The part of `localStorage` that saves need. Even asking for it may throw. */
export type TextStore = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export type Trouble = 'badSave' | 'notSaved';

/**
 * The save under one key. With no key, or with storage that is blocked or full, it lives in memory
 * for as long as the page does.
 */
export class SaveFile {
  readonly key?: string;
  readonly #store: TextStore;
  readonly #onTrouble: (trouble: Trouble) => void;
  #save = emptySave();
  /** What was stored when `#save` was last read or written. */
  #text: string | null = null;
  /** A bad save that could not be copied must not be overwritten. */
  #isReadOnly = false;

  constructor(key: string | undefined, store: TextStore, onTrouble: (trouble: Trouble) => void) {
    this.key = key;
    this.#store = store;
    this.#onTrouble = onTrouble;
  }

  /** What is stored now. A damaged or newer save is set aside. */
  read(): Save {
    try {
      const text = this.key ? this.#store().getItem(this.#name) : null;
      if (text === this.#text) return this.#save;
      const save = text === null ? emptySave() : parseSave(text);
      this.#text = text;
      this.#save = save ?? emptySave();
      if (!save && this.setAside()) {
        this.#store().removeItem(this.#name);
        this.#text = null;
      }
    } catch {
      // The player is told when there is something to store.
    }
    return this.#save;
  }

  write(save: Save): void {
    this.#save = save;
    if (!this.key || this.#isReadOnly) return;
    try {
      const text = toJson(save);
      this.#store().setItem(this.#name, text);
      this.#text = text;
    } catch {
      this.#onTrouble('notSaved');
    }
  }

  /** Copies the stored text under another key, and returns whether that worked. */
  setAside(): boolean {
    this.#onTrouble('badSave');
    const text = this.#text ?? '';
    try {
      for (let copy = 1; copy <= MAX_COPIES; copy++) {
        const name = `lian-lian-kan-kept-${copy}:${this.key}`;
        if ((this.#store().getItem(name) ?? text) !== text) continue;
        this.#store().setItem(name, text);
        return true;
      }
    } catch {
      // There is no room for a copy.
    }
    this.#isReadOnly = true;
    return false;
  }

  get #name(): string {
    return `lian-lian-kan:${this.key}`;
  }
}
