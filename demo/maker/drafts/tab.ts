// Which stored draft this tab writes to. No two tabs write to the same one.

const KEY = 'lian-lian-kan-maker';

interface Note {
  id: string;
  /** A duplicated tab inherits the note of a page that is still open; a reloaded one does not. */
  isOpen: boolean;
}

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

function readNote(): Note | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)!) ?? undefined;
  } catch {
    return undefined;
  }
}

export class Tab {
  /** The draft that this tab showed before it was loaded. */
  shownId?: string;
  #ownId?: string;

  constructor() {
    const note = readNote();
    this.shownId = note?.id;
    this.#ownId = note?.isOpen ? undefined : note?.id;
    this.#writeNote(true);
    addEventListener('pageshow', () => this.#writeNote(true));
    addEventListener('pagehide', () => this.#writeNote(false));
  }

  get ownId(): string | undefined {
    return this.#ownId;
  }

  /** Leaves the stored draft as it is, and writes to a new one from now on. */
  takeNewId(): string {
    this.#ownId = randomId();
    this.#writeNote(true);
    return this.#ownId;
  }

  #writeNote(isOpen: boolean): void {
    try {
      if (this.#ownId) sessionStorage.setItem(KEY, JSON.stringify({ id: this.#ownId, isOpen }));
    } catch {
      // After a reload the tab then opens the newest draft, as a new tab does.
    }
  }
}
