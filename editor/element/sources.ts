import type { Translations } from '../../kit/language/index.js';

/** Where the editor gets what it needs only later. Each of its entries fills this in. */
interface Sources {
  words(language: string): Promise<Translations>[];
  /** Runs one of the game's scripts, by its path under dist. */
  script(path: string): Promise<unknown>;
}

export const sources: Sources = { words: () => [], script: async () => undefined };
