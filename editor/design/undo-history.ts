const MAX_STEPS = 100;
/** Changes to one field that follow each other within this many milliseconds are one step. */
const TYPING_PAUSE = 1500;

export class UndoHistory<State> {
  #past: State[] = [];
  #future: State[] = [];
  #last?: { field?: string | symbol; time: number };

  constructor(public present: State) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes that follow each other under one symbol are one step, however slow. */
  push(state: State, field?: string | symbol): void {
    const time = performance.now();
    const pause = typeof field === 'symbol' ? Infinity : TYPING_PAUSE;
    const isSameStep = field && field === this.#last?.field && time - this.#last.time < pause;
    if (!isSameStep) this.#past = [...this.#past, this.present].slice(-MAX_STEPS);
    this.#future = [];
    this.#last = { field, time };
    this.present = state;
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: State[], to: State[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop()!;
    this.#last = undefined;
  }
}
