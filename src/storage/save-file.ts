import { isObject, toJson } from '../engine/json.js';
import { TILE_SETS, type TileSetName } from '../tiles/sets.js';

// docs/saves.md describes this format. Version 1 must stay readable for good.
const VERSION = 1;
const MAX_LENGTH = 2_000_000;
const MAX_COPIES = 20;

/** What the player has chosen in place of the owner's settings. */
export interface Choices {
  tileSet?: TileSetName;
  sound?: boolean;
  untimed?: boolean;
}

export interface Results {
  /** The highest score. */
  score?: number;
  /** The quickest win outside a campaign. */
  seconds?: number;
  /** By level, from 0 to 3. */
  stars: number[];
}

export interface SavedRound {
  /** The key of the setup under which it was played. */
  options: string;
  seed: string;
  round: number;
  banked: number;
  record: string;
}

export interface Save {
  version: typeof VERSION;
  choices: Choices;
  best: Results;
  /** Newest first. Elements with different options may share a key, and each keeps its round. */
  rounds: SavedRound[];
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isListOf = (list: unknown, passes: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.length <= 1000 && list.every(passes);

function isSavedRound(saved: unknown): boolean {
  return (
    isObject(saved) &&
    [saved.options, saved.seed, saved.record].every((text) => typeof text === 'string') &&
    isCount(saved.round) &&
    isCount(saved.banked)
  );
}

function isSave(save: unknown): save is Save {
  if (!isObject(save) || !isObject(save.choices) || !isObject(save.best)) return false;
  const { tileSet = TILE_SETS[0], sound = false, untimed = false } = save.choices;
  const { score = 0, seconds = 0, stars } = save.best;
  return (
    save.version === VERSION &&
    TILE_SETS.some((name) => name === tileSet) &&
    typeof sound === 'boolean' &&
    typeof untimed === 'boolean' &&
    isCount(score) &&
    typeof seconds === 'number' &&
    isCount(Math.floor(seconds)) &&
    isListOf(stars, (count) => isCount(count) && (count as number) <= 3) &&
    isListOf(save.rounds, isSavedRound)
  );
}

function parse(text: string): Save | undefined {
  try {
    const save: unknown = text.length <= MAX_LENGTH && JSON.parse(text);
    return isSave(save) ? save : undefined;
  } catch {
    return undefined;
  }
}

/** One key in `localStorage`. Storage that is missing, blocked or full only means no saving. */
export class SaveFile {
  readonly #key: string;
  readonly #onSetAside: () => void;

  constructor(key: string, onSetAside: () => void) {
    this.#key = key;
    this.#onSetAside = onSetAside;
  }

  /** What is stored now. A damaged or newer save is set aside, and reads as an empty one. */
  read(): Save | undefined {
    try {
      const text = localStorage.getItem(this.#name);
      const save = text === null ? undefined : parse(text);
      if (text !== null && !save) {
        if (!this.setAside()) return undefined;
        localStorage.removeItem(this.#name);
      }
      return save ?? { version: VERSION, choices: {}, best: { stars: [] }, rounds: [] };
    } catch {
      return undefined;
    }
  }

  /** Reads before it writes, so that what another tab has stored meanwhile is kept. */
  update(change: (save: Save) => void): void {
    const save = this.read();
    if (!save) return;
    change(save);
    try {
      localStorage.setItem(this.#name, toJson(save));
    } catch {
      // The last save that fitted stays.
    }
  }

  /** Copies the stored text under another key, and returns whether that worked. */
  setAside(): boolean {
    this.#onSetAside();
    try {
      const text = localStorage.getItem(this.#name) ?? '';
      for (let copy = 1; copy <= MAX_COPIES; copy++) {
        const name = `lian-lian-kan-kept-${copy}:${this.#key}`;
        if ((localStorage.getItem(name) ?? text) !== text) continue;
        localStorage.setItem(name, text);
        return true;
      }
    } catch {
      // With no room for a copy, the original must not be overwritten.
    }
    return false;
  }

  get #name(): string {
    return `lian-lian-kan:${this.#key}`;
  }
}
