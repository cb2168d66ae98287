import { withChoices } from '../storage/changes.js';
import { joinProgress } from '../storage/join.js';
import { SaveFile, type TextStore } from '../storage/save-file.js';
import { EMPTY_SAVE, type Choices, type Run, type Save } from '../storage/save.js';
import type { Course } from './course.js';
import { footing, type Situation } from './locate.js';
import type { Position } from './position.js';
import { withRun } from './runs.js';

/** Makes one tab's changes to the save, and knows whether that tab has fallen behind. */
export class Keeper {
  readonly #store: TextStore;
  #file: SaveFile;
  /** The save as it was when the position was found or stored. */
  #seen = EMPTY_SAVE;

  constructor(store: TextStore) {
    this.#store = store;
    this.#file = new SaveFile(undefined, store);
  }

  get file(): Omit<SaveFile, 'change'> {
    return this.#file;
  }

  /** What was earned with no key goes to the next one. A key's results stay its own. */
  useKey(key: string | undefined): void {
    const earned = !this.#file.key && joinProgress(this.#file.save, EMPTY_SAVE);
    this.#file = new SaveFile(key, this.#store);
    this.look();
    this.#file.takeIn({ ...EMPTY_SAVE, ...earned });
    this.#seen = EMPTY_SAVE;
  }

  look(): void {
    this.#file.read();
    this.#file.repair();
  }

  /** The position has been found from the save as it is now. */
  catchUp(): void {
    this.#seen = this.#file.save;
  }

  /** Whether the save would now lead elsewhere: another tab or device has played on. */
  isStale(position: Position, situation: Situation): boolean {
    const save = this.#file.read();
    const footingIn = (save: Save): string => footing({ ...situation, save }, position);
    return save !== this.#seen && footingIn(save) !== footingIn(this.#seen);
  }

  /** Returns the position, which now goes on from what was stored. */
  putRun(run: Run | undefined, position: Position, course: Course): Position {
    this.#file.change((save, stamp) => withRun(save, stamp, run, position, course));
    this.catchUp();
    return { ...position, source: run && this.#seen.rounds[0] };
  }

  putResult(course: Course): void {
    this.#file.change((_, [device]) => course.count(device));
    this.catchUp();
  }

  putChoices(choices: Choices): void {
    this.#file.change((save, stamp) => withChoices(save, stamp, choices));
  }

  putReward(): void {
    if (!this.#file.save.isRewarded) this.#file.change(() => ({ isRewarded: true }));
  }

  dropRuns(): void {
    this.#file.change(() => ({ rounds: [] }));
  }
}
