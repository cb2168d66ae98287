import { pageEvent } from '../page/events.js';
import type { Setup } from '../plans/plan.js';
import { setupMaker } from '../plans/setup.js';
import type { SettingName, Settings } from '../settings/settings.js';
import type { SettingsStore } from '../settings/store.js';
import type { ChildrenController } from './children.js';

interface Game {
  /** Gives the session a setup, and opens the save under this key, if there is one. */
  configure(setup: Setup, storageKey: string | undefined, changed: SettingName[]): void;
  /** What else follows a change. */
  onApplied(changed: SettingName[]): void;
  fire(events: Event[]): void;
}

/** Turns the settings and the child pictures into the game's setup, and reports what is wrong. */
export class SetupController {
  readonly #settings: SettingsStore;
  readonly #children: ChildrenController;
  readonly #game: Game;
  readonly #setupFor = setupMaker();
  /** What the session was last configured with. */
  #applied?: { setup: Setup; isParsed: boolean; isSetUp: boolean };

  constructor(settings: SettingsStore, children: ChildrenController, game: Game) {
    this.#settings = settings;
    this.#children = children;
    this.#game = game;
  }

  /** It is ahead of the session's while changes wait for the end of their batch. */
  get current(): Setup {
    const { values } = this.#settings;
    const tiles = values.tiles ?? (this.#children.tiles.value as Settings['tiles']);
    return this.#setupFor({ ...values, tiles });
  }

  /** False where the owner meant a game of their own, and all that could be dealt is another. */
  get isSetUp(): boolean {
    const settings = this.#settings;
    if (settings.isRefused('settings') || settings.isRefused('tiles')) return false;
    return !!this.current.entries || !(settings.values.lesson || this.#children.tiles.error);
  }

  apply(): void {
    const settings = this.#settings;
    const { isParsed, tiles } = this.#children;
    const { current: setup, isSetUp } = this;
    settings.setFault('children', tiles.error);
    settings.setFault('conflict', setup.conflict);
    const changed = settings.takeChanges();
    const before = this.#applied;
    const isSame =
      before?.setup === setup && before.isParsed === isParsed && before.isSetUp === isSetUp;
    if (changed.length > 0 || !isSame) {
      this.#applied = { setup, isParsed, isSetUp };
      // The save opens once all the settings are there, and after a friend's link has had its turn.
      // A game that is not set up leaves the save of the real one alone.
      const storageKey = isSetUp ? settings.values.storageKey : undefined;
      if (!before?.isParsed) this.#game.configure(setup, undefined, changed);
      if (isParsed) this.#game.configure(setup, storageKey, changed);
      this.#game.onApplied(changed);
    }
    // Until the page is parsed, its listeners may not exist.
    const errors = isParsed ? settings.takeErrors() : [];
    for (const error of errors) console.warn(`<lian-lian-kan>: ${error.message}`);
    this.#game.fire(errors.map((error) => pageEvent('configerror', error)));
    // The page's listeners may have changed more.
    if (settings.hasChanges) this.apply();
  }
}
