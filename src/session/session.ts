import { freshSeed } from '../engine/random.js';
import type { GameStatus } from '../engine/types.js';
import { memo } from '../memo.js';
import { DAILY } from '../settings/readers.js';
import type { Challenge } from './challenge.js';
import type { Command, Hold } from './commands.js';
import type { SessionEvent, Status } from './events.js';
import { isSameBoard, planRound, type Plan, type RoundId, type Setup } from './plan.js';
import { bestOf, resultsOfWin, type Progress } from './progress.js';
import { Round } from './round.js';
import type { Saves } from './saves.js';
import { toSetup } from './setup.js';

/** What a session asks of the world round it. */
export interface Environment {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** The visitor's own date, as `2026-12-25`. */
  today(): string;
  /** Whether the player could be at the game, so that its clock may run. */
  isPresent(): boolean;
}

/** Stands in for a random seed on the start screen. */
export const OPEN_SEED = '\0';

/** One element's play: its round, its status and what comes next. Only `run` changes any of it. */
export class Session {
  status: Status = 'ready';
  round?: Round;
  /** The setup of the round in hand. */
  setup: Setup = toSetup({});
  progress: Progress = { choices: {}, best: { stars: [] } };
  /** A friend's board, on offer until it is won or left. */
  invitation?: Challenge;
  /** Whether a round has ever been dealt. */
  hasStarted = false;
  readonly #world: Environment;
  readonly #saves: Saves;
  readonly #holds = new Set<Hold>();
  #events: SessionEvent[] = [];
  #lastChallenge?: Challenge;
  /** A change made on the won or lost screen, which waits for that screen to be left. */
  #pending?: Setup;
  #firstLevel = 1;
  #isSaveDue = false;
  #clockReadAt = 0;
  readonly #planOf = memo((setup: Setup, seed: string, round: number, untimed: boolean) =>
    planRound(setup, { seed, round, untimed }),
  );

  constructor(world: Environment, saves: Saves) {
    this.#world = world;
    this.#saves = saves;
  }

  get score(): number {
    return this.round?.score ?? 0;
  }

  get isInRound(): boolean {
    return this.status === 'playing' || this.status === 'paused';
  }

  /** Whether the board takes moves and the clock runs. */
  get isLive(): boolean {
    return this.status === 'playing' && this.#holds.size === 0;
  }

  /** Seconds that have passed since the game was last told the time. */
  get secondsUntold(): number {
    return this.isLive ? Math.max(0, this.#world.now() - this.#clockReadAt) / 1000 : 0;
  }

  /** The round in hand, or on the start screen the one to come. */
  get plan(): Plan {
    return this.planUnder(this.setup);
  }

  get isLastLevel(): boolean {
    return this.plan.round === this.setup.levels?.length;
  }

  /** The highest level that the player may pick. */
  get openLevel(): number {
    const firstUnplayed = [...this.progress.best.stars, 0].indexOf(0) + 1;
    return Math.min(firstUnplayed, this.setup.levels?.length ?? 1);
  }

  /** The friend's win on the board in hand or on offer. */
  get challenge(): Challenge | undefined {
    const last = this.#lastChallenge;
    return last && (this.invitation || this.round) && isSameBoard(last.id, this.plan)
      ? last
      : undefined;
  }

  /** What `plan` will be once `setup` has been applied to a start screen. */
  planUnder(setup: Setup): Plan {
    if (this.round) return this.round.plan;
    const isSame = setup.key === this.setup.key;
    const first = isSame && setup.levels ? this.#firstLevel : 1;
    const { seed, round, untimed } =
      (isSame && this.invitation?.id) || this.#id(setup, first, OPEN_SEED);
    return this.#planOf(setup, seed, round, untimed || !!this.progress.choices.untimed);
  }

  /** Carries out a command. Returns whether it acted, and all that happened, in order. */
  run(command: Command): { acted: boolean; events: SessionEvent[] } {
    const events: SessionEvent[] = (this.#events = []);
    this.tellTime();
    const acted = this.#apply(command);
    this.#endIfOver();
    return { acted, events };
  }

  #apply(command: Command): boolean {
    switch (command.type) {
      case 'start':
        return this.#start(command.level);
      case 'pause':
        return this.status === 'playing' && this.#isUnfinished && this.#setStatus('paused');
      case 'resume':
        return this.status === 'paused' && this.#world.isPresent() && this.#setStatus('playing');
      case 'give-up':
        return this.isInRound && this.round!.game.giveUp();
      case 'exit':
        return this.#exit();
      case 'pick':
        return this.#play((round) => round.pick(command.cell));
      case 'deselect':
        return this.#play((round) => round.deselect());
      case 'tick':
        return this.#play((round) => round.tick());
      case 'hold':
        this.#holds[command.isHeld ? 'add' : 'delete'](command.reason);
        return true;
      case 'choose':
        Object.assign(this.progress.choices, command.choices);
        this.#events.push({ type: 'chose', choices: command.choices });
        return true;
      case 'configure':
        for (const name of command.overruled) delete this.progress.choices[name];
        return this.#configure(command.setup, command.storageKey);
      case 'invite':
        this.#leave();
        this.invitation = this.#lastChallenge = command.challenge;
        return true;
      case 'open':
        return this.#open(command.storageKey);
      default:
        return this.#play((round) => round.use(command.type));
    }
  }

  get #isUnfinished(): boolean {
    return this.round?.game.status === 'playing';
  }

  tellTime(): void {
    this.round?.game.advance(this.secondsUntold);
    this.#clockReadAt = this.#world.now();
  }

  #play(move: (round: Round) => SessionEvent[]): boolean {
    const events = this.isLive && this.#isUnfinished ? move(this.round!) : [];
    this.#events.push(...events);
    return events.length > 0;
  }

  #setStatus(status: Status): true {
    const previous = this.status;
    this.status = status;
    if (status === previous) return true;
    this.round?.clearMarks();
    this.#events.push({ type: 'status', status, previous });
    return true;
  }

  #endIfOver(): void {
    if (!this.isInRound || this.#isUnfinished) return;
    const status = this.round!.game.status as Exclude<GameStatus, 'playing'>;
    if (status === 'won') {
      this.progress.best = bestOf(
        this.progress.best,
        resultsOfWin(this.round!, !!this.setup.levels),
      );
      this.invitation = undefined;
    }
    this.#setStatus(status);
    this.#events.push({ type: 'ended', status });
  }

  #begin(round: Round, status: Status): void {
    this.round = round;
    this.hasStarted = true;
    this.#clockReadAt = this.#world.now();
    this.#events.push({ type: 'dealt' });
    this.#setStatus(status);
  }

  #start(level?: number): true {
    const previous = this.#pending ? undefined : this.round;
    this.#adopt(this.#pending);
    const { setup } = this;
    this.#firstLevel = level ?? this.#firstLevel;
    let id = this.invitation?.id ?? this.#id(setup, setup.levels ? this.#firstLevel : 1);
    let banked = 0;
    if (previous && this.status === 'won') {
      const { plan } = previous;
      const goesOn = setup.levels ? !this.isLastLevel : !this.#isOldPuzzle(plan);
      id = goesOn ? { seed: plan.seed, round: plan.round + 1, untimed: false } : this.#id(setup, 1);
      banked = goesOn ? previous.score : 0;
    } else if (previous && setup.levels && !this.invitation) {
      id = this.#id(setup, previous.plan.round);
      banked = previous.banked;
    }
    const untimed = id.untimed || !!this.progress.choices.untimed;
    this.#begin(new Round(planRound(setup, { ...id, untimed }), banked), 'playing');
    return this.#world.isPresent() || this.#setStatus('paused');
  }

  #exit(): boolean {
    if (this.status === 'ready') return false;
    if (!this.#saves.isOn) this.progress.choices = {};
    this.#firstLevel = this.#saves.isOn ? this.openLevel : 1;
    this.invitation = undefined;
    this.#leave();
    return true;
  }

  #leave(): void {
    this.#adopt(this.#pending);
    this.round = undefined;
    this.#setStatus('ready');
  }

  #configure(setup: Setup, storageKey?: string): boolean {
    // A game that leaves with its key stays saved under it.
    if (storageKey !== this.#saves.key) this.#saves.open();
    const isDifferent = setup.key !== this.setup.key;
    if (this.status === 'won' || this.status === 'lost') {
      this.#pending = isDifferent ? setup : undefined;
      return false;
    }
    // Frameworks may set the options some time after the element is in the page.
    this.#isSaveDue ||= isDifferent && !this.hasStarted;
    this.#adopt(setup);
    if (isDifferent) this.#leave();
    return isDifferent;
  }

  #open(storageKey?: string): boolean {
    if (storageKey === this.#saves.key && !this.#isSaveDue) return false;
    this.#isSaveDue = false;
    const stored = this.#saves.open(storageKey);
    if (!stored) return false;
    this.progress = stored;
    this.#firstLevel = this.openLevel;
    const round = this.status === 'ready' && this.#saves.revive(this.setup);
    if (!round) return true;
    const { plan, game } = round;
    const isOver = game.status !== 'playing';
    const yieldsToLink = this.invitation && (isOver || !isSameBoard(this.invitation.id, plan));
    if ((isOver && this.#isOldPuzzle(plan)) || yieldsToLink || game.status === 'lost') return true;
    this.#begin(round, isOver ? 'won' : 'paused');
    if (!isOver) this.#events.push({ type: 'notice', notice: 'restored' });
    return true;
  }

  #isOldPuzzle({ seed }: RoundId): boolean {
    return this.setup.options.seed === DAILY && seed !== this.#world.today();
  }

  #id({ options }: Setup, round: number, randomSeed = freshSeed()): RoundId {
    const seed = options.seed === DAILY ? this.#world.today() : String(options.seed ?? randomSeed);
    return { seed, round, untimed: false };
  }

  #adopt(setup = this.setup): void {
    if (setup.key !== this.setup.key) {
      this.#firstLevel = 1;
      this.invitation = this.#lastChallenge = undefined;
    }
    this.setup = setup;
    this.#pending = undefined;
  }
}
