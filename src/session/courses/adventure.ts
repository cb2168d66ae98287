import type { Run } from '../../storage/save.js';
import { atLevel, LevelsCourse, type LevelsSummary } from './levels.js';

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

  protected override picked(level: number): Partial<Run> {
    const { run } = this.at;
    return run ? { ...atLevel(level, run, this.board?.game), seed: undefined } : { round: level };
  }

  protected override get lostOnPick(): number {
    const game = this.board?.game;
    return game && game.status !== 'won' ? game.score : 0;
  }
}
