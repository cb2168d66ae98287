import { adventureGoals } from '../../engine/adventure.js';
import type { Game } from '../../engine/game.js';
import type { Goal } from '../../engine/goals.js';
import type { Plan } from '../../plans/plan.js';
import type { Run } from '../../storage/save.js';
import { LevelsCourse, type LevelsSummary } from './levels.js';

/** A run at the start of a level. Each other level counts once, with its better score. */
function atLevel(level: number, run: Run, game?: Game): Run {
  const { id, seed, round } = run;
  const known = run.scores ?? [];
  const scores = [...Array(Math.max(known.length, round)).keys()].map((at) => known[at] ?? 0);
  if (game?.status === 'won') scores[round - 1] = Math.max(scores[round - 1], game.score);
  const banked = Math.max(0, run.banked + scores[round - 1] - (scores[level - 1] ?? 0));
  return { id, seed, round: level, banked, scores: scores.some(Boolean) ? scores : undefined };
}

/** Levels on a map, which invites replays, so that none costs the score. */
export class AdventureCourse extends LevelsCourse {
  override readonly exitsToItself = true;

  override get summary(): LevelsSummary {
    return { ...super.summary, kind: 'adventure', hasNoCard: false };
  }

  override hasCard(): boolean {
    return true;
  }

  override keptOnExit(byPlayer: boolean): Run | undefined {
    const kept = super.keptOnExit(byPlayer);
    return !kept || kept.record ? kept : atLevel(this.openLevel, kept);
  }

  protected override get remembers(): boolean {
    return true;
  }

  protected override moved(level: number, run: Run, game?: Game): Run {
    return atLevel(level, run, game);
  }

  protected override picked(level: number): Partial<Run> {
    const { run } = this.at;
    return run ? { ...atLevel(level, run, this.board?.game), seed: undefined } : { round: level };
  }

  protected override get lostOnPick(): number {
    const game = this.board?.game;
    return game?.status === 'playing' ? game.score : 0;
  }

  protected override goalsOf({ round }: Plan): Goal[] {
    return adventureGoals[round - 1];
  }
}
