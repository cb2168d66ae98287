import type { Challenge } from '../../plans/challenge.js';
import type { Progress, Run, SavedRun } from '../../storage/save.js';
import { Course, type CommonSummary, type Standpoint } from '../course.js';
import { invitationAt } from '../position.js';

export interface ChallengeSummary extends CommonSummary {
  kind: 'challenge';
  friend: Challenge;
}

/** A friend's board, played beside the player's own run. It is on offer until their time is met. */
export class ChallengeCourse<Own extends CommonSummary> extends Course {
  override readonly exitsToItself: boolean;
  readonly #own: Course & { summary: Own };

  constructor(at: Standpoint, own: Course & { summary: Own }) {
    super(at);
    this.#own = own;
    this.exitsToItself = own.exitsToItself;
  }

  get summary(): ChallengeSummary | Own {
    const { round, friend } = this.at;
    if (!round) return { ...this.common, kind: 'challenge', canGoBack: true, friend: friend! };
    if (this.isUnfinished) return this.#own.summary;
    return { ...this.#own.summary, startLabel: invitationAt(this.at) ? 'tryAgain' : 'resume' };
  }

  override get score(): number {
    return (this.at.round ?? this.resumed)?.score ?? 0;
  }

  override get stars(): number | undefined {
    return this.#own.stars;
  }

  override get isNewBest(): boolean {
    return this.#own.isNewBest;
  }

  override statesOf(): SavedRun[] {
    return [];
  }

  override next(fresh: string): Run {
    const { seed, round } = this.at.friend!.id;
    return { id: fresh, seed, round, banked: 0 };
  }

  /** It stays on offer, so losing it ends no streak. */
  override count(device: string): Progress {
    return this.board!.game.status === 'won' ? this.#own.count(device) : this.at.save;
  }

  /** A slower win is kept, so that a reload shows the verdict again. */
  override toStore(): Run | undefined {
    return invitationAt(this.at) && super.toStore();
  }

  override keptOnExit(): undefined {
    return undefined;
  }

  override earnsReward(after?: number): boolean {
    return this.#own.earnsReward(after);
  }

  protected override isLast(): boolean {
    return true;
  }
}
