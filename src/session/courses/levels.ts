import type { Game } from '../../engine/game.js';
import { meetsGoal, type Goal } from '../../engine/goals.js';
import { levels as campaign } from '../../engine/levels.js';
import type { Bests, Run, SavedRun } from '../../storage/save.js';
import type { Intent, RiskyPress, Stake } from '../commands.js';
import { Course, type CommonSummary } from '../course.js';
import { newsOf } from '../../plans/features.js';
import type { Plan } from '../../plans/plan.js';
import { worthOf } from '../runs.js';
import type { Round } from '../round.js';
import { OPEN_SEED } from '../../plans/seeds.js';

const QUICK_SECONDS_A_PAIR = 3;

export interface LevelsSummary extends CommonSummary {
  kind: 'levels' | 'adventure';
  /** By level: its stars, and whether the player may pick it. */
  stars: number[];
  open: boolean[];
  /** Of the round in hand: its second and third stars, and which of the three it has earned. */
  goals: readonly Goal[];
  earned: boolean[];
  /** Whether the start screen says what is new in the level, as it has no card. */
  hasNoCard: boolean;
}

/** A run at the start of a level. Each other level counts once, with its better score. */
export function atLevel(level: number, run: Run, game?: Game): Run {
  const { id, seed, round } = run;
  const known = run.scores ?? [];
  const scores = [...Array(Math.max(known.length, round)).keys()].map((at) => known[at] ?? 0);
  if (game?.status === 'won') scores[round - 1] = Math.max(scores[round - 1], game.score);
  const banked = Math.max(0, run.banked + scores[round - 1] - (scores[level - 1] ?? 0));
  return { id, seed, round: level, banked, scores: scores.some(Boolean) ? scores : undefined };
}

/** A campaign: a list of levels, each with three stars to earn. */
export class LevelsCourse extends Course {
  override readonly keepsPlace = true;

  get summary(): LevelsSummary {
    const { round, setup } = this.at;
    const { stars, scores = [] } = this.results;
    const { common, openLevel } = this;
    const isWon = round?.game.status === 'won';
    const onWin: Partial<CommonSummary> =
      round && this.isLast(round.plan) ? { outcome: 'finished' } : { startLabel: 'nextLevel' };
    return {
      ...common,
      // A result is measured against its level's best, and not against a running total.
      ...(round && common.best && { best: { stars, score: scores[round.plan.round - 1] } }),
      ...(isWon && onWin),
      kind: 'levels',
      stars: setup.levels!.map((_, index) => stars[index] ?? 0),
      // A friend's link may have led past levels that are still locked.
      open: setup.levels!.map(
        (_, index) => index < openLevel || !!(stars[index] || stars[index - 1]),
      ),
      goals: round ? this.#goalsOf(round.plan) : [],
      earned: round ? this.#earned(round) : [],
      hasNoCard: this.#isOwnersFirst(this.next(OPEN_SEED)),
    };
  }

  override fits({ round }: Run): boolean {
    return round <= this.at.setup.levels!.length;
  }

  /** A key has one set of stars, and so one campaign. */
  override statesOf(runs: SavedRun[], run?: Run): SavedRun[] {
    return runs.filter((each) => each.id === run?.id || this.isOfThisGame(each));
  }

  override hasCard(plan: Plan): boolean {
    return !this.#isOwnersFirst(plan) && newsOf(this.at.setup, plan).length > 0;
  }

  override get stars(): number | undefined {
    const { round } = this.at;
    return round?.game.status === 'won' ? this.#earned(round).filter(Boolean).length : undefined;
  }

  override keptOnExit(byPlayer: boolean): Run | undefined {
    const { checkpoint } = this;
    const isKept = byPlayer && this.remembers && worthOf(checkpoint) > 0;
    return super.keptOnExit(byPlayer) ?? (isKept ? checkpoint : undefined);
  }

  override checkpointOf(run: Run, game?: Game): Run {
    const last = this.at.setup.levels!.length;
    if (game?.status !== 'won') return atLevel(Math.min(run.round, last), run);
    if (run.round < last) return atLevel(run.round + 1, run, game);
    return { id: run.id, seed: run.seed, round: 1, banked: 0 };
  }

  override stake(press: RiskyPress, intent?: Intent): Stake | undefined {
    const { run, round } = this.at;
    if (round) return super.stake(press);
    const score = run && intent && intent !== run.round && this.lostOnPick;
    return score ? { score } : undefined;
  }

  /** Whether the player's place outlasts Exit. */
  protected get remembers(): boolean {
    return this.at.hasKey;
  }

  /** The first level not yet won. */
  protected get openLevel(): number {
    return Math.min([...this.results.stars, 0].indexOf(0) + 1, this.at.setup.levels!.length);
  }

  /** A replay keeps the score that its level began with, and any other level begins a new run. */
  protected picked(level: number): Partial<Run> {
    const { run, round } = this.at;
    return level === round?.plan.round
      ? { ...atLevel(level, run!, round.game), seed: undefined }
      : { round: level };
  }

  protected get lostOnPick(): number {
    return this.board?.score ?? this.at.run!.banked;
  }

  protected override onward(): Partial<Run> {
    const { round, intent } = this.at;
    const run = { round: !round && this.remembers ? this.openLevel : 1, ...super.onward() };
    return typeof intent !== 'number' || intent === run.round ? run : this.picked(intent);
  }

  protected override isLast({ round }: Plan): boolean {
    return round === this.at.setup.levels!.length;
  }

  protected override winOf(round: Round): Bests {
    const earlier = Array<number>(round.plan.round - 1).fill(0);
    const stars = [...earlier, this.stars!];
    return { stars, scores: [...earlier, round.game.score], score: round.score };
  }

  protected override beats({ scores }: Bests, best: Bests): boolean {
    return scores!.at(-1)! > (best.scores?.[scores!.length - 1] || Infinity);
  }

  #goalsOf({ pairs, round }: Plan): readonly Goal[] {
    const usual: Goal[] = [
      { type: 'quick', seconds: QUICK_SECONDS_A_PAIR * pairs },
      { type: 'unaided' },
    ];
    return this.at.setup.stops?.[round - 1].goals ?? usual;
  }

  #isOwnersFirst({ round }: { round: number }): boolean {
    return round === 1 && this.at.setup.levels !== campaign;
  }

  #earned({ game, plan }: Round): boolean[] {
    return [true, ...this.#goalsOf(plan).map((goal) => meetsGoal(goal, game))];
  }
}
