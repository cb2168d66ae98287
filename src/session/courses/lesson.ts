import type { Game } from '../../engine/game.js';
import { pairIds } from '../../plans/pair-ids.js';
import { fitsSeed, isDated } from '../../plans/seeds.js';
import { readBookmark, writeMarks } from '../../storage/bookmark.js';
import type { Run, SavedRun } from '../../storage/save.js';
import type { Intent, RiskyPress, Stake } from '../commands.js';
import { Course, type CommonSummary } from '../course.js';
import type { LessonResult, MissedPair, SessionEvent } from '../events.js';
import type { Position } from '../position.js';
import type { Round } from '../round.js';
import { Marks } from './marks.js';
import { keepsMostOf, sharedMarks } from './shared-marks.js';

export interface LessonSummary extends CommonSummary, LessonResult {
  kind: 'lesson';
  isBegun: boolean;
  /** The pairs to look at again: those missed in this round, or at the end in any. */
  review: MissedPair[];
  /** Whether the last screen is due. */
  isOver: boolean;
  /** Once the missed pairs have been practised, those that were missed again. */
  missedAgain?: number[];
}

/** A list of pairs, dealt in rounds until each has been matched cleanly. */
export class LessonCourse extends Course {
  override readonly keepsPlace = true;
  readonly #pairs = this.at.setup.lessonPairs!;
  readonly #ids = pairIds(this.#pairs);
  readonly #marks = new Marks(this.#pairs, this.at.run?.lesson, this.at.setup.lessonId);

  get summary(): LessonSummary {
    const { result, isBegun, isOver, justMissed } = this.#marks;
    const { total, isComplete } = result;
    const { round } = this.at;
    const common = this.common;
    const missedAgain = isOver ? this.#marks.missedInPractice : undefined;
    const ending = missedAgain ? 'practiceDone' : 'lessonDone';
    if (isBegun && !round) common.startLabel = 'resume';
    if (round && !this.isUnfinished) common.startLabel = 'nextRound';
    if (isOver && !this.isUnfinished) common.startLabel = 'startOver';
    if (common.outcome === 'won')
      common.outcome = isOver ? ending : justMissed.length > 0 ? 'roundDone' : 'noMistakes';
    common.standing = isComplete
      ? { key: 'firstTime', count: result.correct, total }
      : { key: 'learnt', count: result.done, total };
    const review = result.missed
      .filter(({ entry }) => isOver || justMissed.includes(entry))
      .sort((a, b) => b.mistakes - a.mistakes);
    return { ...common, ...result, kind: 'lesson', isBegun, isOver, review, missedAgain };
  }

  override get result(): LessonResult {
    return this.#marks.result;
  }

  /** Lists are one lesson if they have one `lesson-id`, or if one has kept most of the other. */
  override statesOf(runs: SavedRun[], run?: Run): SavedRun[] {
    const { setup, today } = this.at;
    const isEdition = ({ id, seed, lesson }: SavedRun): boolean =>
      id === run?.id ||
      id === setup.lessonId ||
      ((isDated(setup) || fitsSeed(setup, seed, today)) && keepsMostOf(lesson!, this.#ids));
    const lessons = runs.filter(({ lesson }) => lesson);
    const ids = new Set(lessons.filter(isEdition).map(({ id }) => id));
    return lessons.filter(({ id }) => ids.has(id));
  }

  override withStates(run: Run, states: SavedRun[]): Run {
    const [ids, marks] = [this.#ids.join(''), sharedMarks(this.#ids, states)];
    if (!run.lesson || (run.lesson.ids === ids && run.lesson.marks === marks)) return run;
    const shared = { ...run, lesson: { ...run.lesson, ids, marks } };
    // A lesson that was finished elsewhere has no use for the round that was left here.
    return new Marks(this.#pairs, { marks }).isComplete ? this.checkpointOf(shared) : shared;
  }

  /** Of a stored lesson and the owner's bookmark, the one that has come further is used. */
  override open(run: Run | undefined, stored?: Round, bookmark?: string): Run | undefined {
    const marks = new Marks(this.#pairs, run?.lesson);
    const given = writeMarks(
      (bookmark && readBookmark(bookmark, this.#ids, this.at.setup.lessonId)) || [],
    );
    const marked = new Marks(this.#pairs, { marks: given });
    if ((marked.isBegun && !marks.isBegun) || marked.result.done > marks.result.done) {
      const lesson = { ids: this.#ids.join(''), marks: given };
      return { id: run?.id ?? '', seed: '', round: 1, banked: 0, lesson };
    }
    if (stored?.game.status !== 'playing') return run;
    return marks.isFair(stored.plan.entries!) ? run : this.checkpointOf(run!);
  }

  override fits(run: Run): boolean {
    const { entries, slipped, justMissed, practice, missedInPractice } = run.lesson ?? {};
    const pairs = new Set(this.#pairs.map(({ index }) => index));
    const named = [entries, slipped, justMissed, practice, missedInPractice].flatMap(
      (list) => list ?? [],
    );
    // Between rounds only the marks are stored, and a round in play has its list of slips.
    const isWhole = !run.record || !!(slipped ?? justMissed);
    return super.fits(run) && !!run.lesson && isWhole && named.every((entry) => pairs.has(entry));
  }

  override next(fresh: string): Run {
    const { intent, setup } = this.at;
    const startsOver = intent === 'start-over' || (intent !== 'practice' && this.#marks.isOver);
    const marks = new Marks(this.#pairs, startsOver ? {} : this.at.run?.lesson);
    if (intent === 'practice') marks.practise();
    const id = setup.lessonId ?? (this.at.run?.id || fresh);
    const run = this.filledIn({ ...(!startsOver && this.onward()), id }, fresh);
    const entries = marks.nextEntries(run.seed, run.round, setup.options.kinds);
    marks.beginRound();
    return { ...run, lesson: marks.toSaved(entries) };
  }

  override follow(events: SessionEvent[]): Pick<Position, 'run' | 'hasHadHelp'> {
    const { run, round, hasHadHelp } = this.at;
    const marks = new Marks(this.#pairs, run!.lesson);
    marks.follow(events, round!);
    const isHelp = (event: SessionEvent): boolean =>
      event.type === 'powerup' && /hint|bomb/.test(event.name);
    return {
      run: { ...run!, lesson: marks.toSaved(run!.lesson!.entries!) },
      hasHadHelp: hasHadHelp || events.some(isHelp),
    };
  }

  override earnsReward(after = Infinity): boolean {
    return this.#marks.isComplete || super.earnsReward(after);
  }

  override keptOnExit(byPlayer: boolean): Run {
    return byPlayer ? this.checkpoint : { ...this.checkpoint, banked: 0 };
  }

  override checkpointOf(run: Run, game?: Game): Run {
    const lesson = run.lesson && { ids: run.lesson.ids, marks: run.lesson.marks };
    return { ...super.checkpointOf(run, game), lesson };
  }

  override stake(press: RiskyPress, intent?: Intent): Stake | undefined {
    if (press === 'hint' || press === 'aim') {
      const isNews = !this.at.hasHadHelp && !this.#marks.isComplete && !this.at.round?.isAiming;
      return isNews ? { score: 0, isMistake: true } : undefined;
    }
    const startsOver = intent === 'start-over' || (!intent && this.#marks.isOver);
    return press === 'start' && startsOver && this.#marks.isBegun ? { score: 0 } : undefined;
  }
}
