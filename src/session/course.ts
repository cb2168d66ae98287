import type { Game } from '../engine/game.js';
import type { MessageKey } from '../i18n/messages.js';
import type { Challenge } from '../plans/challenge.js';
import type { Plan } from '../plans/plan.js';
import { fitsSeed, fixedSeed, isDated } from '../plans/seeds.js';
import { resultsOf, withResult } from '../storage/changes.js';
import type { Bests, Progress, Results, Run, SavedRun } from '../storage/save.js';
import type { Intent, RiskyPress, Stake } from './commands.js';
import type { LessonResult, SessionEvent } from './events.js';
import type { Position } from './position.js';
import type { Round } from './round.js';

/** With fewer pairs cleared, a round is quicker to play again than to be asked about. */
const PAIRS_WORTH_ASKING = 5;
const MOST_ROUNDS = 100_000;

/** What a course reads beside the position. */
export interface Surroundings {
  save: Progress;
  today: string;
  hasKey: boolean;
}

export type Standpoint = Position & Readonly<Surroundings>;

/** What the summary of every kind of play has. */
export interface CommonSummary {
  /** What Start does now, and the heading of the result. */
  startLabel: MessageKey;
  outcome: MessageKey;
  /** How far the player has come, where the score does not say. */
  standing?: { key: MessageKey; count: number; total: number };
  /** With `storage-key`. */
  best?: Results;
  isNewBest: boolean;
  /** Whether a round is in hand or chosen, and whether its start screen has a way back. */
  showsRound: boolean;
  canGoBack: boolean;
  friend?: Challenge;
}

/**
 * The rules of one kind of play, as they apply at one position. A course holds no state and changes
 * nothing. The answers here are those of a plain game.
 */
export abstract class Course {
  /** Whether a loss, Restart or a change of the rules leaves the run at its round. */
  readonly keepsPlace: boolean = false;
  /** Whether the Exit button leads to this mode's own start screen, and not to the list. */
  readonly exitsToItself: boolean = false;
  protected readonly at: Standpoint;

  constructor(at: Standpoint) {
    this.at = at;
  }

  // Stored runs

  /** Whether a stored run could be one of this game. Its record is checked apart. */
  fits({ round }: Run): boolean {
    return round <= MOST_ROUNDS;
  }

  /** Whether a stored run has nothing left to show. */
  isSpent(_run: Run): boolean {
    return false;
  }

  /** The stored states of a run, under any rules. With no run, those of the game's newest. */
  statesOf(runs: SavedRun[], run?: Run): SavedRun[] {
    const id = (run ?? runs.find((each) => !each.isAside && this.isOfThisGame(each)))?.id;
    return runs.filter((each) => each.id === id);
  }

  /** A run with what its other states add to it. */
  withStates(run: Run, _states: SavedRun[]): Run {
    return run;
  }

  /** What there is to go on from, given the run that was found and its round. */
  open(run: Run | undefined, _stored?: Round, _bookmark?: string): Run | undefined {
    return run;
  }

  /** A run without its round: at the next one after a win, and otherwise at the start of this one. */
  checkpointOf({ id, seed, round, banked }: Run, game?: Game): Run {
    if (game?.status !== 'won') return { id, seed, round, banked };
    return { id, seed, round: round + 1, banked: banked + game.score };
  }

  /** What there is to store of the round in hand. */
  toStore(): Run | undefined {
    if (this.isUnfinished || this.at.round!.game.status === 'won') return this.run;
    return this.keepsPlace ? this.checkpoint : undefined;
  }

  /** What Exit leaves stored. */
  keptOnExit(_byPlayer: boolean): Run | undefined {
    return this.at.setup.mode && this.isUnfinished ? this.run : undefined;
  }

  // What is shown

  get score(): number {
    return (this.at.round ?? this.resumed)?.score ?? this.onward().banked ?? 0;
  }

  /** The stored round that Start goes on with, and does not deal anew. */
  get resumed(): Round | undefined {
    const { run, stored, intent = run?.round } = this.at;
    return stored && stored.game.status !== 'won' && intent === run!.round ? stored : undefined;
  }

  get result(): LessonResult | undefined {
    return undefined;
  }

  /** The stars of the round in hand, where it has any. */
  get stars(): number | undefined {
    return undefined;
  }

  /** Whether a round is introduced before its clock starts. */
  hasCard(_plan: Plan): boolean {
    return false;
  }

  /** What the player must be asked about before a press, if anything. */
  stake(press: RiskyPress, _intent?: Intent): Stake | undefined {
    const { round } = this.at;
    if (!round || press === 'hint' || press === 'aim') return undefined;
    const { plan, game, banked, score } = round;
    const kept = press === 'exit' ? this.keptOnExit(true) : undefined;
    if (game.status === 'won')
      return press === 'exit' && !kept && !this.isLast(plan) ? { score } : undefined;
    if (!this.isUnfinished || kept?.record) return undefined;
    if (banked && !(press === 'exit' ? kept : this.keepsPlace)) return { score };
    return plan.pairs - game.pairsLeft >= PAIRS_WORTH_ASKING ? { score: game.score } : undefined;
  }

  // Playing

  /** The run at the round that Start would deal. `fresh` is a random seed, and a new run's id. */
  next(fresh: string): Run {
    return this.filledIn(this.onward(), fresh);
  }

  /** What some moves change in the position. */
  follow(_events: SessionEvent[]): Pick<Position, 'run' | 'hasHadHelp'> | undefined {
    return undefined;
  }

  /** The progress once the board has ended on this device, or has been left. */
  count(device: string): Progress {
    return withResult(this.at.save, this.at.setup.resultsName, device, this.#win);
  }

  /** Whether the round in hand, not yet counted, beats a result that was there to beat. */
  get isNewBest(): boolean {
    return !!this.#win && this.beats(this.#win, this.results);
  }

  /** Whether the round in hand earns the owner's reward. The last win of a game always does. */
  earnsReward(after = 1): boolean {
    const { round, owners, mode } = this.at;
    if (round?.game.status !== 'won') return false;
    const hasLongerGame = mode !== 'adventure' && owners.modes?.includes('adventure');
    return round.plan.round >= after || (this.isLast(round.plan) && !hasLongerGame);
  }

  protected get common(): CommonSummary {
    const { round, run, setup, hasKey, isNewBest = false, friend } = this.at;
    const game = round?.game;
    const lost = game?.details.gaveUp ? 'gaveUp' : 'timeUp';
    const toPlay = this.resumed || (run && this.onward().round! > 1) ? 'resume' : 'start';
    const goesOn = game?.status === 'won' && !this.isLast(round!.plan);
    const afterwards = goesOn ? 'nextRound' : 'playAgain';
    return {
      startLabel: !game ? toPlay : this.isUnfinished ? 'restart' : afterwards,
      outcome: game?.status === 'lost' ? lost : 'won',
      best: hasKey ? this.results : undefined,
      isNewBest,
      showsRound: true,
      canGoBack: !round && !!setup.mode,
      friend,
    };
  }

  protected get results(): Results {
    return resultsOf(this.at.save, this.at.setup.resultsName);
  }

  /** The round in hand, or else the stored one. */
  protected get board(): Round | undefined {
    return this.at.round ?? this.at.stored;
  }

  protected get isUnfinished(): boolean {
    return this.at.stage === 'in-round';
  }

  /** The run with its round in hand, and without it. */
  protected get run(): Run {
    return { ...this.at.run!, record: this.at.round!.game.record };
  }

  protected get checkpoint(): Run {
    return this.checkpointOf(this.at.run!, this.board?.game);
  }

  protected isOfThisGame({ family, seed }: SavedRun): boolean {
    const { setup, today } = this.at;
    return family === setup.family && fitsSeed(setup, seed, today);
  }

  /** Where the run stands next. What is left out is as in a new run. */
  protected onward(): Partial<Run> {
    if (!this.at.run) return {};
    if (!this.board) return { ...this.checkpoint, seed: undefined };
    const { plan, game } = this.board;
    if (game.status === 'won') return this.isLast(plan) ? {} : this.checkpoint;
    // A day's board that is restarted after midnight is still that day's.
    const seed = isDated(this.at.setup) && game.status === 'playing' ? plan.seed : undefined;
    return { ...(this.keepsPlace && this.checkpoint), seed };
  }

  protected filledIn(run: Partial<Run>, fresh: string): Run {
    const { setup, today } = this.at;
    const { id = fresh, seed = fixedSeed(setup, today) ?? fresh, round = 1, banked = 0 } = run;
    return { ...run, id, seed, round, banked };
  }

  /** Whether a win of this round ends the run. */
  protected isLast(_plan: Plan): boolean {
    return !!this.at.setup.mode;
  }

  protected winOf({ score, game, isGranted }: Round): Bests {
    return { stars: [], score, seconds: isGranted ? undefined : game.elapsed };
  }

  protected beats(win: Bests, best: Bests): boolean {
    return win.score! > (best.score ?? Infinity) || win.seconds! < (best.seconds ?? 0);
  }

  get #win(): Bests | undefined {
    return this.board?.game.status === 'won' ? this.winOf(this.board) : undefined;
  }
}
