import type { Choices } from '../../storage/save.js';
import { Course, type CommonSummary } from '../course.js';
import { difficultyOf, type Difficulty } from '../../plans/modes.js';

export interface QuickSummary extends CommonSummary {
  kind: 'quick';
  difficulty: Difficulty;
  hasGravity: boolean;
  /** The sizes that hold an unfinished round, each with its choice of gravity. */
  unfinished: Choices[];
}

/** One board, at the size that the player chooses. */
export class QuickCourse extends Course {
  get summary(): QuickSummary {
    const { choices } = this.at;
    const difficulty = difficultyOf(choices);
    const unfinished = this.at.unfinished.flatMap((setup) => setup.choices ?? []);
    return { ...this.common, unfinished, kind: 'quick', difficulty, hasGravity: !!choices.gravity };
  }
}
