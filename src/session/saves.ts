import { Game } from '../engine/game.js';
import { readRecord } from '../engine/record.js';
import { SaveFile } from '../storage/save-file.js';
import type { Notice, SessionEvent, Status } from './events.js';
import { planMatching, type Setup } from './plan.js';
import { bestOf, type Progress } from './progress.js';
import { Round } from './round.js';

const MAX_ROUNDS = 4;

interface Played {
  status: Status;
  round?: Round;
  setup: Setup;
  progress: Progress;
}

/** Keeps the round in hand, the best results and the player's choices under `storage-key`. */
export class Saves {
  key?: string;
  #file?: SaveFile;
  /** The setup whose round this element has stored. An idle tab must not erase another's round. */
  #storedUnder?: string;
  #trouble?: 'untold' | 'told';

  get isOn(): boolean {
    return !!this.#file;
  }

  /** Uses this key from now on, and returns the progress that it holds. */
  open(key?: string): Progress | undefined {
    this.key = key;
    this.#storedUnder = this.#trouble = undefined;
    this.#file = key ? new SaveFile(key, () => (this.#trouble ??= 'untold')) : undefined;
    const save = this.#file?.read();
    return save && { choices: save.choices, best: save.best };
  }

  /** The round that is stored for this setup. */
  revive(setup: Setup): Round | undefined {
    const saved = this.#file?.read()?.rounds.find(({ options }) => options === setup.key);
    if (!saved) return undefined;
    try {
      const plan = planMatching(setup, readRecord(saved.record).rules, saved);
      if (plan) return new Round(plan, saved.banked, Game.from(saved.record));
    } catch {
      // A record that cannot be replayed is damage like any other.
    }
    if (!this.#file!.setAside()) this.#file = undefined;
    this.#file?.update((save) => {
      save.rounds = save.rounds.filter(({ options }) => options !== saved.options);
    });
    return undefined;
  }

  /** Stores what a command has changed. Returns what the player must be told of that. */
  store(events: SessionEvent[], played: Played): Notice | undefined {
    for (const event of events) {
      if (event.type === 'chose')
        this.#file?.update((save) => Object.assign(save.choices, event.choices));
    }
    if (events.some(({ type }) => type !== 'chose')) this.#storeRound(played);
    if (this.#trouble !== 'untold') return undefined;
    this.#trouble = 'told';
    return 'badSave';
  }

  #storeRound({ status, round: inHand, setup, progress }: Played): void {
    const round = status === 'lost' ? undefined : inHand;
    if (!round && !this.#storedUnder) return;
    const options = round && setup.key;
    const replaced = [options, this.#storedUnder];
    this.#storedUnder = options;
    this.#file?.update((save) => {
      save.best = bestOf(save.best, progress.best);
      save.rounds = save.rounds.filter((other) => !replaced.includes(other.options));
      if (!round || !options) return;
      const { plan, banked, game } = round;
      const saved = { options, seed: plan.seed, round: plan.round, banked, record: game.record };
      save.rounds = [saved, ...save.rounds].slice(0, MAX_ROUNDS);
    });
  }
}
