import { mix, seededRandom } from '../../engine/random.js';
import { memo } from '../../memo.js';
import type { SavedLesson } from '../../storage/save.js';
import { readMarks, writeBookmark, writeMarks, type Mark } from '../../storage/bookmark.js';
import type { Entry } from '../../tiles/face.js';
import { fairness, sharedSide } from '../../tiles/likeness.js';
import type { LessonResult, MissedPair, SessionEvent } from '../events.js';
import { pairIds } from '../../plans/pair-ids.js';
import type { Round } from '../round.js';

const PAIRS_A_ROUND = 6;
/** So many missed pairs come back among new ones, and do not all wait for the end. */
const MISSED_A_ROUND = 2;

const fairnessOf = memo(fairness);

/**
 * A lesson's marks, unpacked to be read, or to be changed and packed again. Pairs are known by their
 * `index` in the owner's list.
 */
export class Marks {
  readonly pairs: readonly Entry[];
  readonly #ids: string[];
  readonly #lessonId?: string;
  readonly #marks = new Map<number, Mark>();
  /** The pairs with a mistake in the round in hand; undefined between rounds. */
  #slipped?: Set<number>;
  #lastSlipped: Set<number>;
  /** The missed pairs that are being practised after the end, until each is matched cleanly. */
  #practice?: Set<number>;
  /** The pairs with a mistake in the last practice; undefined if there has been none. */
  #missedInPractice?: Set<number>;

  /** `saved` must be of this list. */
  constructor(pairs: readonly Entry[], saved: Partial<SavedLesson> = {}, lessonId?: string) {
    const { marks = '', slipped, justMissed, practice, missedInPractice } = saved;
    this.pairs = pairs;
    this.#ids = pairIds(pairs);
    this.#lessonId = lessonId;
    this.#setMarks(readMarks(marks));
    this.#slipped = slipped && new Set(slipped);
    this.#lastSlipped = new Set(justMissed);
    this.#practice = practice && new Set(practice);
    this.#missedInPractice = missedInPractice && new Set(missedInPractice);
  }

  get isComplete(): boolean {
    return this.#marked.every(({ isDone }) => isDone) && (!this.#slipped || !!this.#practice);
  }

  /** Whether nothing is left to learn or to practise. */
  get isOver(): boolean {
    return this.isComplete && !this.#practice?.size;
  }

  get isBegun(): boolean {
    return this.#marked.some(({ isDone, mistakes }) => isDone || mistakes > 0);
  }

  get result(): LessonResult {
    const marks = this.#marked;
    const total = marks.length;
    const correct = marks.filter(({ isDone, mistakes }) => isDone && !mistakes).length;
    const missed = this.pairs.flatMap(
      ({ index: entry, faces: [first, second] }, at): MissedPair[] => {
        const { mistakes } = marks[at];
        return mistakes ? [{ entry, faces: [first.name, second.name], mistakes }] : [];
      },
    );
    return {
      total,
      done: marks.filter(({ isDone }) => isDone).length,
      correct,
      percent: Math.round((100 * correct) / total),
      missed,
      isComplete: this.isComplete,
      bookmark: writeBookmark(this.#ids, marks, this.#lessonId),
    };
  }

  /** The pairs missed in the round in hand, or in the one that has just ended. */
  get justMissed(): number[] {
    return [...(this.#slipped ?? this.#lastSlipped)].filter((entry) => this.isDue(entry));
  }

  /** Whether a pair has yet to be matched cleanly, in the lesson or in practice. */
  isDue(entry: number): boolean {
    return this.#practice?.has(entry) ?? !this.#marks.get(entry)!.isDone;
  }

  practise(): void {
    this.#practice = new Set(this.result.missed.map(({ entry }) => entry));
    this.#missedInPractice = new Set();
  }

  get missedInPractice(): number[] | undefined {
    return this.#missedInPractice && [...this.#missedInPractice];
  }

  /** An earlier release dealt rounds on which a right pick could be marked wrong. */
  isFair(round: Entry[]): boolean {
    return round.every((pair, at) => fairnessOf(this.pairs)(pair, round.slice(0, at)));
  }

  /** The pairs of the next round: as many in each round as can be, and none that confuse. */
  nextEntries(seed: string, round: number, most = PAIRS_A_ROUND): number[] {
    const evenShare = (count: number): number => count / Math.ceil(count / most) || 0;
    const order = mix([...this.pairs], seededRandom(`lesson/${seed}`));
    const due = order.filter(({ index }) => this.isDue(index));
    const missed = due.filter(({ index }) => this.#marks.get(index)!.mistakes > 0);
    const learnt = mix(
      order.filter(({ index }) => !this.isDue(index)),
      seededRandom(`${round}/${seed}`),
    );
    const fewest = Math.floor(evenShare(order.length));
    const taken: Entry[] = [];
    const fill = (from: Entry[], size: number): void => {
      for (const pair of from) {
        if (taken.length < size && !taken.includes(pair) && fairnessOf(this.pairs)(pair, taken))
          taken.push(pair);
      }
    };
    const unseen = due.filter((pair) => !missed.includes(pair));
    fill(
      [...missed.slice(0, MISSED_A_ROUND), ...unseen, ...missed],
      Math.max(fewest, Math.ceil(evenShare(due.length))),
    );
    fill(learnt, fewest);
    return taken.map(({ index }) => index);
  }

  beginRound(): void {
    this.#slipped = new Set();
  }

  #endRound(): void {
    this.#lastSlipped = this.#slipped ?? new Set();
    this.#slipped = undefined;
    if (this.#practice?.size === 0) this.#practice = undefined;
  }

  /** Marks the pairs that a move of this round has got right or wrong. */
  follow(events: SessionEvent[], round: Round): void {
    /** Of some tiles, the pair of the first that has a face of its own: the noun, and not its article. */
    const entryOf = (faces: number[], copies: number[]): number => {
      const kinds = faces.map((face) => round.plan.kinds![Math.abs(face) - 1]);
      const isOwn = (kind: Entry[], at: number): boolean =>
        kind.length === 1 || sharedSide(kind) !== Number(faces[at] < 0);
      const at = Math.max(kinds.findIndex(isOwn), 0);
      return kinds[at][copies[at]].index;
    };
    for (const event of events) {
      if (event.type === 'ended') this.#endRound();
      if (event.type === 'refused' && event.reason === 'different')
        this.#noteMistake(entryOf(event.faces, event.copies));
      if (event.type === 'powerup' && event.name === 'hint') {
        const at = (grid: number[][]): number[] =>
          round.hinted!.map(([row, column]) => grid[row][column]);
        this.#noteMistake(entryOf(at(round.faces), at(round.copies)));
      }
      if (event.type === 'removed' && event.path)
        this.#noteMatch(entryOf(event.faces, event.copies));
      if (event.type === 'removed' && !event.path)
        this.#noteMistake(entryOf(event.faces, event.copies));
    }
  }

  #noteMistake(entry: number): void {
    this.#slipped!.add(entry);
    if (this.#practice?.has(entry)) this.#missedInPractice?.add(entry);
    const mark = this.#marks.get(entry)!;
    if (!mark.isDone) mark.mistakes++;
  }

  #noteMatch(entry: number): void {
    if (this.#slipped!.has(entry)) return;
    this.#marks.get(entry)!.isDone = true;
    this.#practice?.delete(entry);
  }

  /** `entries` are those of its round. */
  toSaved(entries: number[]): SavedLesson {
    return {
      ids: this.#ids.join(''),
      marks: writeMarks(this.#marked),
      entries,
      slipped: this.#slipped && [...this.#slipped],
      justMissed: this.#slipped ? undefined : [...this.#lastSlipped],
      practice: this.#practice && [...this.#practice],
      missedInPractice: this.missedInPractice,
    };
  }

  get #marked(): Mark[] {
    return [...this.#marks.values()];
  }

  #setMarks(marks: (Mark | undefined)[]): void {
    this.pairs.forEach(({ index }, at) =>
      this.#marks.set(index, marks[at] ?? { mistakes: 0, isDone: false }),
    );
  }
}
