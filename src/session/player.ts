import { toJson } from '../engine/json.js';
import { memo } from '../memo.js';
import type { ModeName } from '../settings/modes.js';
import type { Choices, Run, SavedRun } from '../storage/save.js';
import type { Challenge } from './challenge.js';
import type { Intent } from './commands.js';
import type { Lesson } from './lesson.js';
import { isDailyPuzzle, nextRound, OPEN_SEED, type NextRound } from './next-round.js';
import { activeSetup, isOldReplay, lessonOf, openSlot, slotOf } from './opening.js';
import { isSameBoard, planRound, type Plan, type Setup } from './plan.js';
import {
  isNewBest,
  merged,
  noProgress,
  openLevel,
  resultsOf,
  withDailyResult,
  withResult,
} from './progress.js';
import { Round } from './round.js';
import { checkpointOf, revive, runOf } from './runs.js';
import type { Saves, Slot, Snapshot } from './saves.js';
import { toSetup } from './setup.js';

/** Where the player stands: in which game, at which round, and with what earned. */
export class Player {
  /** The setup from the owner's settings, and the one that is played: the same, or a mode's. */
  owners: Setup = toSetup({});
  setup = this.owners;
  mode?: ModeName;
  progress = noProgress();
  lesson?: Lesson;
  round?: Round;
  /** With no round in hand, the run that Start goes on with. */
  checkpoint?: Run;
  /** Whether that run was played under the owner's earlier rules. */
  isInherited = false;
  /** A friend's board, on offer until it is won or left. */
  invitation?: Challenge;
  intent?: Intent;
  /** Whether a round has been played or left since the page loaded. */
  hasPlayed = false;
  /** Whether the round in hand has beaten a best result. */
  isNewBest = false;
  readonly #saves: Saves;
  readonly #today: () => string;
  /** The challenge last taken, and whether it is being played beside the player's own run. */
  #challenge?: Challenge;
  #isBeside = false;
  /** A change made on the won or lost screen, which waits for that screen to be left. */
  #pending?: Setup;
  readonly #planOf = memo((setup: Setup, next: string) => planRound(setup, JSON.parse(next)));

  constructor(saves: Saves, today: () => string) {
    this.#saves = saves;
    this.#today = today;
  }

  get score(): number {
    return this.round?.score ?? (this.checkpoint?.record ? 0 : (this.checkpoint?.banked ?? 0));
  }

  /** The round in hand, or on the start screen the one to come. */
  get plan(): Plan {
    return this.round?.plan ?? this.#planOf(this.setup, toJson(this.#next(OPEN_SEED)));
  }

  /** The friend's win on the board in hand or on offer. */
  get challenge(): Challenge | undefined {
    const last = this.#challenge;
    return last && (this.invitation || this.round) && isSameBoard(last.id, this.plan)
      ? last
      : undefined;
  }

  /** The modes on offer that have a round stored, the last played first. */
  get unfinishedModes(): ModeName[] {
    const isSpent = (run: SavedRun): boolean =>
      !!run.family?.startsWith('daily') && isOldReplay(run, this.#today(), this.progress.daily);
    const stored = this.#saves.runs().filter((run) => run.record && !isSpent(run));
    return stored.flatMap(
      ({ family }) => this.owners.modes?.filter((mode) => family?.startsWith(mode)) ?? [],
    );
  }

  /** Whether Start leaves a friend's board, which has been won, for the player's own run. */
  get isReturning(): boolean {
    return this.#isBeside && !this.invitation;
  }

  /** Whether another tab has played on since this one last looked. */
  get isOvertaken(): boolean {
    return !this.#pending && this.#saves.isOvertaken(this.#slot.name);
  }

  /** Whether the Exit button keeps the level and the score that the round began with. */
  get isKeptOnExit(): boolean {
    return !!(this.lesson || this.mode || (this.setup.levels && this.#remembers));
  }

  /** Whether the round in hand outlasts a reload, or a visit to another mode. */
  get isStored(): boolean {
    return !!(this.#saves.key || this.mode);
  }

  /** Whether the round in hand is a day's puzzle, whose first result counts. */
  get isOnDaysBoard(): boolean {
    const { setup, invitation, round } = this;
    if (!isDailyPuzzle(setup) || round?.plan.round !== 1) return false;
    return !invitation || round.plan.seed === this.#today();
  }

  /** What `plan` will be once the owner's new setup has been applied. */
  planUnder(owners: Setup): Plan {
    if (this.round || owners.key === this.owners.key) return this.plan;
    const setup = activeSetup(owners, undefined, this.progress.choices);
    const { untimed = false } = this.progress.choices;
    const at = { setup, today: this.#today(), lesson: lessonOf(setup), firstLevel: 1, untimed };
    return planRound(setup, nextRound(at, OPEN_SEED));
  }

  /** What `lesson` will be, likewise. */
  lessonUnder(owners: Setup): Lesson | undefined {
    return this.round || !this.#isNewGame(owners) ? this.lesson : lessonOf(owners);
  }

  /** What there is to store. A lost round leaves only its place in a campaign or a lesson. */
  snapshot(): Snapshot | undefined {
    const { round, setup, lesson } = this;
    if (!round) return undefined;
    const slot = this.#slot;
    if (this.#isBeside && round.game.status !== 'playing') return { slot };
    const run = runOf(round, lesson);
    if (round.game.status !== 'lost') return { slot, run };
    return { slot, run: setup.levels || lesson ? checkpointOf(run, round.game, setup) : undefined };
  }

  /** Drops the round in hand, and finds where the game stands under these settings. */
  enter(owners = this.owners): void {
    const isChanged = this.#isNewGame(owners);
    if (isChanged) this.#challenge = undefined;
    // With no key, nothing outlives a change of the rules.
    if (isChanged && !this.#saves.key) this.#saves.use(undefined);
    if (!owners.modes?.includes(this.mode!)) this.mode = undefined;
    this.progress = merged(this.progress, this.#saves.progress());
    const setup = this.invitation?.setup ?? activeSetup(owners, this.mode, this.progress.choices);
    if (setup.key !== this.setup.key) this.intent = undefined;
    [this.owners, this.setup, this.round] = [owners, setup, undefined];
    const opening = openSlot(this.#saves, setup, this.#slot, {
      today: this.#today(),
      daily: this.progress.daily,
      // A page that changes the rules of a plain game in play means to begin a new one.
      mayInherit: !!(setup.levels || setup.lessonPairs) || !this.hasPlayed,
      usesBookmark: isChanged || !this.hasPlayed,
    });
    ({ checkpoint: this.checkpoint, lesson: this.lesson, isInherited: this.isInherited } = opening);
  }

  /** Takes the checkpoint's round in hand, if it has one that can be played. */
  revive(): void {
    if (!this.checkpoint?.record) return;
    const round = revive(this.checkpoint, this.setup);
    if (!round) this.#saves.discard(this.#slot);
    this.#hold(round?.game.status === 'lost' ? undefined : round);
    if (!this.round) this.lesson?.endRound();
  }

  /** Goes on with a stored round, or deals the next. Returns the round that a deal follows. */
  start(): Round | undefined {
    if (this.#pending || this.isReturning) this.#leave(this.snapshot());
    const { intent, checkpoint, lesson, round: inHand } = this;
    this.revive();
    const previous = this.round;
    const goesOn = !inHand && (intent === undefined || intent === checkpoint?.round);
    if (goesOn && previous?.game.status === 'playing') return previous;
    if (intent === 'practice') lesson?.practise();
    if (lesson && (intent === 'start-over' || (lesson.isComplete && !lesson.practiceLeft))) {
      lesson.startOver();
      this.round = this.checkpoint = undefined;
    }
    this.intent = intent;
    const { banked, ...order } = this.#next();
    lesson?.beginRound();
    this.#hold(new Round(planRound(this.setup, order), banked));
    return previous;
  }

  /** Counts the round in hand, which has just ended. */
  noteResult(): void {
    const { setup, lesson, invitation } = this;
    const round = this.round!;
    const before = merged(this.#saves.progress(), this.progress);
    // A friend's board stays on offer until it is won, so losing it ends no streak.
    const counts = !invitation || round.game.status === 'won';
    const after = counts ? withResult(before, round, setup) : before;
    this.progress = { ...after, choices: this.progress.choices };
    this.isNewBest = isNewBest(resultsOf(before, setup), resultsOf(this.progress, setup));
    if (this.isOnDaysBoard) this.progress = withDailyResult(this.progress, round);
    lesson?.endRound();
    if (!invitation || round.game.status !== 'won') return;
    this.invitation = undefined;
    // With no run of their own to go back to, the player goes on from the friend's board.
    if (this.#saves.peek(setup.key)) return;
    this.#saves.put({ slot: this.#slot });
    this.#isBeside = false;
  }

  exit(byPlayer: boolean): void {
    const { setup, lesson, mode } = this;
    const { game } = this.round!;
    const run = runOf(this.round!, lesson);
    const checkpoint = checkpointOf(run, game, setup);
    if (setup.isAdventure) checkpoint.round = openLevel(this.progress, setup);
    let kept: Run | undefined;
    if (mode && game.status === 'playing') kept = run;
    else if (lesson || (byPlayer && setup.levels && this.isKeptOnExit && checkpoint.banked))
      kept = checkpoint;
    if (!byPlayer && !this.#saves.key) this.progress.choices = {};
    // The player leaves an adventure's level for its map.
    if (!byPlayer || !setup.isAdventure) this.mode = undefined;
    this.hasPlayed = true;
    this.#leave({ slot: this.#slot, run: this.#isBeside ? undefined : kept });
  }

  choose(choices: Choices): void {
    this.progress.choices = { ...this.progress.choices, ...choices };
    if (this.round || !this.owners.modes || this.invitation) return;
    if ('mode' in choices) this.mode = choices.mode as ModeName | undefined;
    this.enter();
  }

  invite(challenge: Challenge): void {
    this.#leave(this.snapshot());
    this.invitation = this.#challenge = challenge;
    this.mode = challenge.setup.mode;
    this.#isBeside = true;
    this.enter();
    this.revive();
  }

  /** Returns whether the round in hand, if any, has given way to what is stored for the settings. */
  configure(owners: Setup, key: string | undefined): boolean {
    const isNewKey = key !== this.#saves.key;
    // A lesson is one pupil's, so it does not follow them to another's key.
    const isNewPupil = !!(isNewKey && key && this.#saves.key && this.lesson);
    const isNewGame = this.#isNewGame(owners);
    if (isNewKey || isNewGame) this.#store();
    if (isNewKey) this.#useKey(key);
    const hasOwnRun = isNewKey && !!this.#saves.peek(isNewGame ? owners.key : this.#slot.name);
    const isOver = this.round && this.round.game.status !== 'playing';
    this.#pending = isOver && isNewGame && this.hasPlayed && !hasOwnRun ? owners : undefined;
    if (this.#pending) return false;
    if (isNewGame) this.#leave(undefined, owners);
    else if (hasOwnRun || isNewPupil || (isNewKey && !this.round)) this.enter(owners);
    else {
      this.owners = owners;
      if (!owners.modes) this.setup = owners;
      if (isNewKey) this.#store();
      return false;
    }
    this.#returnToMode();
    if (!owners.modes || this.mode) this.revive();
    return true;
  }

  get #slot(): Slot {
    return slotOf(this.setup, this.#isBeside ? this.#challenge : undefined);
  }

  get #remembers(): boolean {
    return !!(this.setup.isAdventure || this.#saves.key);
  }

  #isNewGame({ key, bookmark }: Setup): boolean {
    // A page may hand back each bookmark that it is given.
    const isNewBookmark =
      bookmark && bookmark !== this.owners.bookmark && bookmark !== this.lesson?.result.bookmark;
    return key !== this.owners.key || !!isNewBookmark;
  }

  #next(randomSeed?: string): NextRound {
    const { setup, round, checkpoint, invitation, lesson, progress, intent } = this;
    const firstLevel = this.#remembers ? openLevel(progress, setup) : 1;
    const pickedLevel = typeof intent === 'number' ? intent : undefined;
    const choices = { pickedLevel, firstLevel, untimed: !!progress.choices.untimed };
    return nextRound(
      { setup, today: this.#today(), round, checkpoint, invitation, lesson, ...choices },
      randomSeed,
    );
  }

  #hold(round: Round | undefined): void {
    this.round = round;
    this.checkpoint = this.intent = undefined;
    this.isNewBest = this.isInherited = false;
  }

  #store(): void {
    const snapshot = this.snapshot();
    if (snapshot) this.#saves.put(snapshot);
  }

  /** Stores what is to be kept of the round in hand, and enters the player's own game anew. */
  #leave(kept: Snapshot | undefined, owners = this.#pending ?? this.owners): void {
    if (kept) this.#saves.put(kept);
    this.invitation = this.#pending = undefined;
    this.#isBeside = false;
    this.enter(owners);
  }

  /** A reload brings back the mode last played, unless it was left for the choice of modes. */
  #returnToMode(): void {
    const { owners, progress } = this;
    const [last] = progress.choices.mode ? this.unfinishedModes : [];
    const stored = last && this.#saves.peek(activeSetup(owners, last, progress.choices).key);
    if (!stored?.record || this.invitation) return;
    this.mode = last;
    this.enter();
  }

  /** What was earned with no key goes to the first one. Another key's results stay its own. */
  #useKey(key: string | undefined): void {
    const earned = this.#saves.key && key ? noProgress() : this.progress;
    this.#saves.use(key);
    this.progress = key ? merged(this.#saves.progress(), earned) : earned;
  }
}
