import { freshSeed } from '../engine/random.js';
import { memo } from '../memo.js';
import type { Challenge } from '../plans/challenge.js';
import type { Plan, Setup } from '../plans/plan.js';
import { OPEN_SEED } from '../plans/seeds.js';
import { toSetup } from '../plans/setup.js';
import type { ModeName } from '../settings/modes.js';
import type { TextStore } from '../storage/save-file.js';
import { EMPTY_SAVE, type Choices, type Run, type Save } from '../storage/save.js';
import type { Intent, Reward } from './commands.js';
import { courseAt, summaryAt, type AnyCourse, type Summary } from './courses/index.js';
import type { LessonResult, SessionEvent } from './events.js';
import { Keeper } from './keeper.js';
import { locate, locateReturning, type Situation } from './locate.js';
import {
  holding,
  invitationAt,
  leadingToRound,
  planner,
  takenUp,
  type Position,
} from './position.js';
import { Round } from './round.js';
import { isSameState } from './runs.js';

/** The one owner of the position and the save. Whatever moves the player is a method here. */
export class Player {
  readonly #keeper: Keeper;
  readonly #today: () => string;
  #position: Position;
  /** The owner's latest. On a result screen the position keeps its own until that is left. */
  #owners = toSetup({});
  #bookmark?: string;
  #reward?: Reward;
  #hasPlayed = false;
  readonly #courseAt = memo((position: Position, save: Save, today: string) =>
    courseAt(position, { save, today, hasKey: this.hasKey }),
  );
  readonly #planFor = planner();

  constructor(store: TextStore, today: () => string) {
    [this.#keeper, this.#today] = [new Keeper(store), today];
    this.#position = locate({ ...this.#around, choices: {} });
  }

  get position(): Position {
    return this.#position;
  }

  get file(): Keeper['file'] {
    return this.#keeper.file;
  }

  get hasKey(): boolean {
    return !!this.file.key;
  }

  /** Whether a round has been played or left since the page loaded. */
  get hasPlayed(): boolean {
    return this.#hasPlayed;
  }

  get course(): AnyCourse {
    return this.#courseAt(this.#position, this.file.save, this.#today());
  }

  get summary(): Summary {
    return summaryAt(this.#position, this.#around, this.course);
  }

  /** The round in hand, or on the start screen the one to come. */
  get plan(): Plan {
    const { round = this.course.resumed } = this.#position;
    return round?.plan ?? this.#planFor(this.#position, this.course.next(OPEN_SEED));
  }

  get isRewarded(): boolean {
    return !!this.file.save.isRewarded || this.#earnsReward;
  }

  get isStale(): boolean {
    return this.#keeper.isStale(this.#position, this.#situation);
  }

  /** What a start screen will show once the owner's new setup has been applied. */
  under(owners: Setup): { plan: Plan; result?: LessonResult } {
    if (this.#position.round || !this.#isNewGame(owners))
      return { plan: this.plan, result: this.course.result };
    const situation = { ...this.#situation, owners, save: EMPTY_SAVE, invitation: undefined };
    const position = locate({ ...situation, bookmark: owners.bookmark });
    const course = courseAt(position, situation);
    return { plan: this.#planFor(position, course.next(OPEN_SEED)), result: course.result };
  }

  /** Looks at the save, before a command. */
  look(): void {
    this.#keeper.look();
  }

  /** Drops the round in hand, and goes to the start screen. */
  toStart(changes?: Partial<Situation>): void {
    this.#go(locate, changes);
  }

  /** Goes where a reload would. */
  comeBack(changes?: Partial<Situation>): void {
    this.#go(locateReturning, changes);
  }

  /** Takes the stored round in hand, if there is one. */
  takeUp(): void {
    this.#position = takenUp(this.#position);
  }

  intend(intent: Intent): void {
    this.#position = { ...this.#position, intent };
  }

  /** Leaves a screen that Start does not go on from: some results, and the list of modes. */
  moveOn(): void {
    this.#keepReward();
    const { friend, setup, intent } = this.#position;
    if (this.#isWaiting || (friend && !invitationAt(this.#position))) {
      this.#put(this.course.toStore());
      this.toStart();
      if (intent && this.#position.setup.key === setup.key) this.intend(intent);
    }
    if (this.#position.stage === 'choosing') this.choose({ mode: this.#position.setup.mode });
  }

  /** Goes on with a stored round, or deals the next. */
  start(): void {
    const { course } = this;
    const { stage, round: left = this.#position.stored } = this.#position;
    if (course.resumed) {
      this.takeUp();
    } else {
      // To leave a board on which pairs have gone is to give it up.
      const isLeft = left && stage !== 'result' && left.game.status !== 'won';
      if (isLeft && (left.isOutOfTime || left.game.pairsLeft < left.plan.pairs)) this.#count();
      const next = course.next(freshSeed());
      const round = new Round(this.#planFor(this.#position, next), next.banked);
      this.#position = holding(this.#position, next, round);
    }
    this.#bookmark = undefined;
    this.resume();
  }

  /** Stamps the round as this tab's, so that a window in which it still runs gives way. */
  resume(): void {
    this.#hasPlayed = true;
    if (this.hasKey) this.#write(this.course.toStore());
  }

  follow(events: SessionEvent[]): void {
    const changes = this.course.follow(events);
    if (changes) this.#position = { ...this.#position, ...changes } as Position;
  }

  /** Counts the round in hand, which has just ended, and tells of it. */
  end(): SessionEvent[] {
    const { isNewBest, stars, result: before } = this.course;
    const { run, round, friend, setup } = this.#position;
    const ended: SessionEvent = { type: 'ended', status: round!.game.status as 'won', stars };
    this.#count();
    this.#position = { ...holding(this.#position, run!, round!), stage: 'result', isNewBest };
    this.follow([ended]);
    this.#keepReward();
    // With no run of their own to return to, the player goes on from a friend's board.
    const own = { ...this.#position, slot: setup.key, source: undefined };
    if (
      friend &&
      !invitationAt(own) &&
      !locate({ ...this.#situation, invitation: undefined }).run
    ) {
      this.#put(undefined);
      this.#position = own;
    }
    const { result } = this.course;
    const isCompleted = result?.isComplete && !before!.isComplete;
    return isCompleted ? [ended, { type: 'complete', result }] : [ended];
  }

  exit(byPlayer: boolean): void {
    const { course } = this;
    const mode = byPlayer && course.exitsToItself ? this.#position.mode : undefined;
    this.#hasPlayed = true;
    this.#keepReward();
    this.#put(course.keptOnExit(byPlayer));
    this.toStart({
      mode,
      invitation: undefined,
      ...(!byPlayer && !this.hasKey && { choices: {} }),
    });
    if (this.#owners.modes) this.choose({ mode });
  }

  choose(choices: Choices): void {
    const { round, owners, friend, mode } = this.#position;
    const isOpen = !round && owners.modes && !friend;
    const chosen = { ...(isOpen && leadingToRound(this.#position, choices.mode)), ...choices };
    this.#keeper.putChoices(chosen);
    this.#setChoices(chosen);
    if (isOpen) this.toStart({ mode: 'mode' in chosen ? (chosen.mode as ModeName) : mode });
  }

  invite(invitation: Challenge): void {
    this.#keep();
    const choices = { ...this.#position.choices, ...invitation.setup.choices };
    this.comeBack({ invitation, choices });
  }

  /** Leaves a mode for the list, or turns a friend's board down. */
  back(): void {
    if (this.#position.friend) this.comeBack({ mode: undefined, invitation: undefined });
    else this.choose({ mode: undefined });
  }

  /** Joins a save from elsewhere. Returns whether it could be, and whether the player has moved. */
  takeIn(other: Save): { isTaken: boolean; hasMoved: boolean } {
    const before = this.file.save;
    const isTaken = this.file.takeIn(other);
    const { save } = this.file;
    const news = Object.entries(save.choices).filter(
      ([name, choice]) => choice !== before.choices[name as keyof Choices],
    );
    this.#setChoices(Object.fromEntries(news));
    const stays = this.#position.round && (this.#isWaiting || !this.isStale);
    const hasMoved = save !== before && !stays;
    if (hasMoved) this.comeBack();
    return { isTaken, hasMoved };
  }

  /** Returns whether the round in hand, if any, has given way to what is stored for the settings. */
  configure(owners: Setup, key: string | undefined, reward?: Reward): boolean {
    const { round, stage, setup } = this.#position;
    const [isNewKey, isNewGame] = [key !== this.file.key, this.#isNewGame(owners)];
    // A lesson or a result is one person's work, which stays with their key.
    const isNewPerson = isNewKey && this.hasKey && (!!setup.lessonPairs || stage === 'result');
    if (isNewKey || isNewGame) this.#keep();
    if (isNewKey) this.#useKey(key);
    if (isNewGame) this.#bookmark = owners.bookmark;
    else this.#position = { ...this.#position, owners, setup: owners.modes ? setup : owners };
    [this.#owners, this.#reward] = [owners, reward];
    if (isNewGame && !isNewKey && stage === 'result' && this.#hasPlayed) return false;
    if (isNewGame || isNewPerson || (isNewKey && (!round || this.isStale))) {
      this.comeBack();
      return true;
    }
    if (isNewKey) this.#keep();
    return false;
  }

  /** Lets the owner's settings apply again, in place of these choices. */
  overrule(names: (keyof Choices)[]): void {
    this.#setChoices(Object.fromEntries(names.map((name) => [name, undefined])));
  }

  /** With no key, only a run that is left for another needs keeping. */
  save(): void {
    if (this.hasKey) this.#keep();
  }

  get #around(): Omit<Situation, 'choices'> {
    const [owners, save, bookmark] = [this.#owners, this.file.save, this.#bookmark];
    const { hasKey, hasPlayed } = this;
    return { owners, save, bookmark, hasKey, hasPlayed, today: this.#today() };
  }

  get #situation(): Situation {
    const { choices, mode } = this.#position;
    const invitation = this.#isWaiting ? undefined : invitationAt(this.#position);
    return { ...this.#around, choices, mode, invitation };
  }

  get #isWaiting(): boolean {
    return this.#position.owners !== this.#owners;
  }

  get #earnsReward(): boolean {
    return !!this.#reward && this.course.earnsReward(this.#reward.after);
  }

  #isNewGame({ key, bookmark }: Setup): boolean {
    const { owners } = this.#position;
    // A page may hand back each bookmark that it is given.
    const isNewBookmark =
      bookmark && bookmark !== owners.bookmark && bookmark !== this.course.result?.bookmark;
    return key !== owners.key || !!isNewBookmark;
  }

  #go(find: typeof locate, changes?: Partial<Situation>): void {
    // With no key, no run outlives a change of the rules.
    if (this.#isWaiting && !this.hasKey) this.#keeper.dropRuns();
    const situation = { ...this.#situation, ...changes };
    this.#position = find(situation);
    this.#keeper.catchUp();
    const { upset, source } = this.#position;
    if (upset !== 'badSave') return;
    // Of a run that cannot be played, a lesson's marks are left.
    this.file.setAside();
    this.#write(source!.lesson && this.course.checkpointOf({ ...source!, round: 1, banked: 0 }));
    this.#go(find, { ...situation, save: this.file.save });
  }

  #setChoices(choices: Choices): void {
    this.#position = { ...this.#position, choices: { ...this.#position.choices, ...choices } };
  }

  /** A stale tab counts nothing: its board is another's by now. */
  #count(): void {
    if (!this.isStale) this.#keeper.putResult(this.course);
  }

  #keepReward(): void {
    if (this.#earnsReward) this.#keeper.putReward();
  }

  #keep(): void {
    if (this.#position.round) this.#put(this.course.toStore());
  }

  /** A stale tab writes no run. */
  #put(run: Run | undefined): void {
    if (!isSameState(run, this.#position.source) && !this.isStale) this.#write(run);
  }

  #write(run: Run | undefined): void {
    this.#position = this.#keeper.putRun(run, this.#position, this.course);
  }

  #useKey(key: string | undefined): void {
    const isCarried = !(this.hasKey && key);
    this.#keeper.useKey(key);
    const choices = { ...(isCarried && this.#position.choices), ...this.file.save.choices };
    this.#position = { ...this.#position, choices, source: undefined };
  }
}
