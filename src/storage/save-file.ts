import { freshSeed } from '../engine/random.js';
import { join } from './join.js';
import { EMPTY_SAVE, type Save, type Stamp } from './save.js';
import { parseSave, saveText } from './save-text.js';

const MAX_COPIES = 20;
/** A browser that stores nothing is a new device at each visit, so their number needs a limit. */
const MAX_DEVICES = 200;

/** The part of `localStorage` that saves need. Even asking for it may throw. */
export type TextStore = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export type Trouble = 'badSave' | 'notSaved';

/** A new name; or when there are enough, that of one of the devices that have been idle longest. */
function nameDevice({ writes }: Save): string {
  const idlestFirst = Object.keys(writes).sort((a, b) => writes[a] - writes[b]);
  if (idlestFirst.length < MAX_DEVICES) return freshSeed();
  return idlestFirst[Math.floor((Math.random() * MAX_DEVICES) / 2)];
}

/**
 * The one holder of what a player has earned under a key. With no key, or with storage that is
 * blocked or full, it lives in memory for as long as the page does.
 */
export class SaveFile {
  readonly key?: string;
  readonly #store: TextStore;
  #save = EMPTY_SAVE;
  #device?: string;
  #lastChange?: Stamp;
  /** What was stored when `#save` was last read or written, and what that needs. */
  #text?: string | null;
  #needs?: 'setting aside' | 'taking back';
  /** A bad save that could not be copied must not be overwritten. */
  #isReadOnly = false;
  /** Whether the player has been told of each. */
  readonly #troubles = new Map<Trouble, boolean>();

  constructor(key: string | undefined, store: TextStore) {
    this.key = key;
    this.#store = store;
  }

  /** As last read or written. The same object for as long as nothing changes. */
  get save(): Save {
    return this.#save;
  }

  /** The last change that was made here, and not read or taken in. */
  get lastChange(): Stamp | undefined {
    return this.#lastChange;
  }

  /** Looks at what is stored now, which another tab may have changed. It never writes. */
  read(): Save {
    try {
      const text = this.key ? this.#store().getItem(this.#name) : this.#text;
      if (text === this.#text) return this.#save;
      this.#text = text;
      const stored = text == null ? undefined : parseSave(text);
      this.#needs = stored?.device ? undefined : 'taking back';
      if (text != null && !stored) this.#needs = 'setting aside';
      if (!stored) return this.#save;
      // The tabs of one device take turns at one text, so the last word is the whole.
      const isOurs = !!stored.device && stored.device === this.#device;
      this.#save = isOurs ? stored.save : join(this.#save, stored.save);
      this.#device = stored.device ?? this.#device;
    } catch {
      // The player is told when there is something to store.
    }
    return this.#save;
  }

  /** Makes a change under a new stamp, and stores it. */
  change(make: (save: Save, stamp: Stamp) => Partial<Save>): void {
    const save = this.#save;
    const device = (this.#device ??= nameDevice(save));
    const count = 1 + Math.max(0, ...Object.values(save.writes), save.rounds[0]?.order ?? 0);
    const writes = { ...save.writes, [device]: count };
    this.#lastChange = [device, count];
    this.#write({ ...save, ...make(save, this.#lastChange), writes });
  }

  /** Joins a save from elsewhere. Returns false if the two are more than a save can hold. */
  takeIn(other: Save): boolean {
    const both = join(this.#save, other);
    const text = saveText(both);
    if (text === this.export()) return true;
    if (!parseSave(text)) return false;
    this.#write(both);
    return true;
  }

  export(): string {
    return saveText(join(this.#save, this.#save));
  }

  /** Deals with a stored text that was found damaged, or that an older page has left. */
  repair(): void {
    const needs = this.#needs;
    this.#needs = undefined;
    try {
      if (needs === 'setting aside' && this.setAside()) this.#store().removeItem(this.#name);
      if (needs) this.#takeBack();
    } catch {
      // With storage blocked there is nothing to repair.
    }
  }

  /** Copies the stored text under another key, and returns whether that worked. */
  setAside(): boolean {
    this.#report('badSave');
    const text = this.#text ?? '';
    try {
      const free = this.#copies.find((name) => (this.#store().getItem(name) ?? text) === text);
      if (free) this.#store().setItem(free, text);
      if (free) return true;
    } catch {
      // There is no room for a copy.
    }
    this.#isReadOnly = true;
    return false;
  }

  /** What the player has yet to be told. */
  takeTroubles(): Trouble[] {
    const untold = [...this.#troubles].flatMap(([trouble, isTold]) => (isTold ? [] : [trouble]));
    for (const trouble of untold) this.#troubles.set(trouble, true);
    return untold;
  }

  #write(save: Save): void {
    this.#save = save;
    if (!this.key || this.#isReadOnly) return;
    try {
      const text = saveText(save, this.#device);
      this.#store().setItem(this.#name, text);
      this.#text = text;
    } catch {
      this.#report('notSaved');
    }
  }

  #report(trouble: Trouble): void {
    if (!this.#troubles.has(trouble)) this.#troubles.set(trouble, false);
  }

  /** A cached page that knows only version 1 sets a good save aside as newer, and begins another. */
  #takeBack(): void {
    for (const name of this.#copies) {
      const copy = parseSave(this.#store().getItem(name) ?? '');
      if (copy?.version !== 2) continue;
      this.#device ??= copy.device ?? nameDevice(copy.save);
      const before = this.#text;
      this.#write(join(this.#save, copy.save));
      if (this.#text !== before) this.#store().removeItem(name);
    }
  }

  get #name(): string {
    return `lian-lian-kan:${this.key}`;
  }

  get #copies(): string[] {
    return [...Array(MAX_COPIES).keys()].map((at) => `lian-lian-kan-kept-${at + 1}:${this.key}`);
  }
}
