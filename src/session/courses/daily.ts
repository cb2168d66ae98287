import { joinDays } from '../../storage/join.js';
import type { DailyResult, Progress, Run } from '../../storage/save.js';
import type { Intent, RiskyPress, Stake } from '../commands.js';
import { Course, type CommonSummary } from '../course.js';
import { gameOf } from '../runs.js';
import type { Plan } from '../../plans/plan.js';

const DAY_MS = 86_400_000;

export interface DailySummary extends CommonSummary {
  kind: 'daily';
  /** The counted result of the board's day, once there is one. */
  result?: DailyResult;
  isToday: boolean;
  streak: number;
}

const resultOn = (date: string, progress: Progress): DailyResult | undefined =>
  progress.days.find((day) => day.date === date);

const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - DAY_MS || 0).toISOString().slice(0, 10);

/** The days won in a row, up to `date` or, if that is still to be played, the day before it. */
export function streakOn(date: string, progress: Progress): number {
  // Days that were won on two devices have each stored a shorter streak than they make together.
  const upTo = (last: string): number => {
    const day = resultOn(last, progress);
    return day?.isWon ? Math.max(day.streak, upTo(dayBefore(last)) + 1) : 0;
  };
  return upTo(resultOn(date, progress) ? date : dayBefore(date));
}

/** The day's puzzle. Only the first result of a day counts. */
export class DailyCourse extends Course {
  get summary(): DailySummary {
    const { save, today, stage } = this.at;
    const date = this.#date;
    const [result, streak] = [resultOn(date, save), streakOn(today, save)];
    const label = stage === 'result' && date !== today && ({ startLabel: 'todaysPuzzle' } as const);
    return { ...this.common, ...label, kind: 'daily', result, isToday: date === today, streak };
  }

  /** An earlier day's puzzle that has its result must not stand in the way of today's. */
  override isSpent(run: Run): boolean {
    if (run.seed === this.at.today) return false;
    const hasResult = run.round === 1 && !!resultOn(run.seed, this.at.save);
    const hasEnded =
      run === this.at.run ? this.at.stage === 'result' : gameOf(run)?.status === 'won';
    return hasResult || hasEnded;
  }

  override get isNewBest(): boolean {
    return !this.#isPractice && super.isNewBest;
  }

  override count(device: string): Progress {
    if (this.#isPractice) return this.at.save;
    const progress = super.count(device);
    const { status, elapsed: seconds, score } = this.board!.game;
    if (status === 'playing' || !this.#decidesDay) return progress;
    const [date, isWon] = [this.#date, status === 'won'];
    const streak = isWon ? streakOn(date, progress) + 1 : 0;
    return {
      ...progress,
      days: joinDays(progress.days, [{ date, isWon, seconds, score, streak }]),
    };
  }

  override stake(press: RiskyPress, intent?: Intent): Stake | undefined {
    const { save, today } = this.at;
    const endsDay = press === 'give-up' || intent === 'today';
    const isAlive = [today, dayBefore(today)].includes(this.#date) && this.#decidesDay;
    const dayStreak = endsDay && isAlive && streakOn(this.#date, save);
    if (dayStreak) return { score: 0, dayStreak };
    return intent ? undefined : super.stake(press);
  }

  protected override onward(): Partial<Run> {
    return this.at.intent ? {} : super.onward();
  }

  protected override isLast(plan: Plan): boolean {
    return super.isLast(plan) || plan.seed !== this.at.today;
  }

  /** The day of the board in hand or on offer. */
  get #date(): string {
    return (this.at.round ?? this.resumed)?.plan.seed ?? this.at.today;
  }

  /** Whether the board is that of a day which has had its result. */
  get #isPractice(): boolean {
    const plan = this.board?.plan;
    return plan?.round === 1 && !!resultOn(plan.seed, this.at.save);
  }

  /** Whether the board's result will be its day's. A friend's counts only on its own day. */
  get #decidesDay(): boolean {
    const isFirst = (this.at.round ?? this.resumed)?.plan.round === 1;
    return isFirst && !this.#isPractice && (!this.at.friend || this.#date === this.at.today);
  }
}
