import type { TextStore } from '../storage/save-file.js';
import { parseSave } from '../storage/save-text.js';
import type { Stamp } from '../storage/save.js';
import type { Command, Hold, Intent, RiskyPress, Stake } from './commands.js';
import type { SessionEvent, Status } from './events.js';
import { Player } from './player.js';
import { invitationAt } from './position.js';
import type { Round } from './round.js';
import type { SessionView } from './view.js';

/** What a session asks of the world around it. */
export interface Environment {
  store: TextStore;
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** The visitor's own date, as `2026-12-25`. */
  today(): string;
  /** Whether the player could be at the game, so that its clock may run. */
  isPresent(): boolean;
}

/** These find the position anew themselves. */
const FROM_OUTSIDE: Command['type'][] = ['configure', 'import', 'invite', 'exit'];
/** In play, the page is told this seldom that there is more to store. */
const SAVE_EVERY_MS = 10_000;

/** One element's play: its status and its clock. Only `run` changes it, or its `player`. */
export class Session {
  status: Status = 'ready';
  readonly player: Player;
  readonly holds = new Set<Hold>();
  readonly #world: Environment;
  #events: SessionEvent[] = [];
  #clockReadAt = 0;
  /** The last change that the page was told of, and when. */
  #told?: Stamp;
  #savedAt = 0;
  /** The page keeps the save too, so the browser's refusal to does not matter. */
  #isHosted = false;

  constructor(world: Environment) {
    this.#world = world;
    this.player = new Player(world.store, world.today);
  }

  get round(): Round | undefined {
    return this.player.position.round;
  }

  /** All that the screens and the page may read. */
  get view(): SessionView {
    const { status, isLive, round, holds, player } = this;
    const { plan, course, position } = player;
    const { setup, mode, choices, upset, stage } = position;
    return {
      ...{ status, isLive, round, setup, plan, mode, choices, upset },
      isBriefing: holds.has('briefing'),
      isWaiting: holds.has('starting') || holds.has('time-up'),
      resumed: course.resumed,
      invitation: invitationAt(position),
      score: stage === 'choosing' ? 0 : course.score,
      isRewardEarned: player.isRewarded,
      get summary() {
        return player.summary;
      },
    };
  }

  get isInRound(): boolean {
    return this.status === 'playing' || this.status === 'paused';
  }

  /** Whether the board takes moves. It does while the last of a large board is being drawn. */
  get isLive(): boolean {
    return this.status === 'playing' && [...this.holds].every((hold) => hold === 'drawing');
  }

  get isClockRunning(): boolean {
    return this.status === 'playing' && this.holds.size === 0;
  }

  /** Seconds that have passed since the game was last told the time. */
  get secondsUntold(): number {
    return this.isClockRunning ? Math.max(0, this.#world.now() - this.#clockReadAt) / 1000 : 0;
  }

  /** What the player must be asked about before a press, if anything. */
  stake(press: RiskyPress, intent?: Intent): Stake | undefined {
    // A stale tab throws nothing away: it catches up.
    return this.player.isStale ? undefined : this.player.course.stake(press, intent);
  }

  /** The save as it stands this moment; null without a key. */
  exportSave(): string | null {
    const { player } = this;
    if (!player.hasKey) return null;
    const isTold = this.#told === player.file.lastChange;
    this.#isHosted = true;
    player.look();
    this.#tellTime();
    player.save();
    if (isTold) this.#told = player.file.lastChange;
    return player.file.export();
  }

  /** Carries out a command. Returns whether it acted, and all that happened, in order. */
  run(command: Command): { acted: boolean; events: SessionEvent[] } {
    const events: SessionEvent[] = (this.#events = []);
    this.player.look();
    this.#tellTime();
    const acted = this.#mustCatchUp(command) ? this.#catchUp(command) : this.#apply(command);
    this.#endIfOver();
    if (events.length > 0 && command.type !== 'import') this.#save();
    for (const notice of this.player.file.takeTroubles())
      if (notice !== 'notSaved' || !this.#isHosted) events.push({ type: 'notice', notice });
    this.#clockReadAt = this.#world.now();
    return { acted, events };
  }

  #tellTime(): void {
    this.round?.game.advance(this.secondsUntold);
    this.#clockReadAt = this.#world.now();
  }

  #save(): void {
    this.player.save();
    const now = this.#world.now();
    const isAtOnce = this.status !== 'playing' || this.#events.some(({ type }) => type === 'chose');
    const change = this.player.hasKey && this.player.file.lastChange;
    if (!change || change === this.#told) return;
    if (!isAtOnce && now - this.#savedAt < SAVE_EVERY_MS) return;
    this.#told = change;
    this.#savedAt = now;
    this.#events.push({ type: 'saved' });
  }

  #apply(command: Command): boolean {
    const { player } = this;
    switch (command.type) {
      case 'start':
        return this.#start(!!command.byPlayer);
      case 'intend':
        player.intend(command.intent);
        return true;
      case 'pause':
        return this.status === 'playing' && this.#canPause && this.#setStatus('paused');
      case 'resume':
        return this.#resume(!!command.byPlayer);
      case 'give-up':
        return this.isInRound && this.round!.game.giveUp();
      case 'exit':
        if (this.holds.delete('starting') && !this.round) return true;
        if (!this.round) return false;
        player.exit(!!command.byPlayer);
        return this.#setStatus('ready');
      case 'back':
        player.back();
        this.#events.push({ type: 'chose', choices: {} });
        return this.#showStored();
      case 'look':
        if (player.position.stage !== 'result' || !player.course.isSpent(player.position.run))
          return false;
        player.toStart();
        return this.#showStored();
      case 'import':
        return this.#import(command.text);
      case 'pick':
        return this.#play((round) => round.pick(command.cell));
      case 'deselect':
        return this.#play((round) => round.deselect());
      case 'aim':
        return this.#play((round) => round.aim());
      case 'tick':
        return this.#play((round) => round.tick());
      case 'grant':
        return this.isInRound && this.#tell(this.round!.grant(command.grants));
      case 'time-up':
        this.holds.delete('time-up');
        if (!this.isInRound || !this.round!.isOutOfTime) return false;
        this.#end();
        return true;
      case 'hold':
        this.holds[command.isHeld ? 'add' : 'delete'](command.reason);
        return true;
      case 'choose':
        player.choose(command.choices);
        this.#events.push({ type: 'chose', choices: command.choices });
        return true;
      case 'configure':
        player.overrule(command.overruled);
        return (
          player.configure(command.setup, command.storageKey, command.reward) && this.#showStored()
        );
      case 'invite':
        player.invite(command.challenge);
        return this.#showStored();
      default:
        return this.#play((round) => round.use(command.type));
    }
  }

  get #isUnfinished(): boolean {
    return this.round?.game.status === 'playing';
  }

  get #canPause(): boolean {
    return this.#isUnfinished || this.holds.has('time-up');
  }

  get #isCardDue(): boolean {
    const { game, plan } = this.round!;
    return game.elapsed === 0 && game.pairsLeft === plan.pairs && this.player.course.hasCard(plan);
  }

  #play(move: (round: Round) => SessionEvent[]): boolean {
    const events = this.isLive && this.#isUnfinished ? move(this.round!) : [];
    if (events.length > 0) this.player.follow(events);
    return this.#tell(events);
  }

  #tell(events: SessionEvent[]): boolean {
    this.#events.push(...events);
    return events.length > 0;
  }

  #setStatus(status: Status): true {
    const previous = this.status;
    this.status = status;
    if (!this.isInRound) this.#releaseRound();
    if (status === previous) return true;
    if (status === 'playing') this.#savedAt = this.#world.now();
    this.round?.clearMarks();
    this.#events.push({ type: 'status', status, previous });
    return true;
  }

  #endIfOver(): void {
    if (!this.isInRound || this.#isUnfinished) return;
    if (!this.round!.isOutOfTime) return this.#end();
    if (this.status === 'paused' || this.holds.has('time-up')) return;
    this.holds.add('time-up');
    this.#events.push({ type: 'time-up' });
  }

  #end(): void {
    const ending = this.player.end();
    this.#setStatus(this.round!.game.status);
    this.#events.push(...ending);
  }

  #releaseRound(): void {
    this.holds.delete('briefing');
    this.holds.delete('time-up');
  }

  #announceDeal(status: Status): void {
    this.#releaseRound();
    this.#events.push({ type: 'dealt' });
    this.#setStatus(status);
  }

  #start(byPlayer: boolean): true {
    const { player } = this;
    if (byPlayer && this.status === 'playing' && this.#closeCard()) return true;
    this.holds.delete('starting');
    player.moveOn();
    const level = this.round?.plan.round;
    player.start();
    this.#announceDeal('playing');
    if (byPlayer && player.plan.round !== level && this.#isCardDue) this.holds.add('briefing');
    return this.#world.isPresent() || this.#setStatus('paused');
  }

  #resume(byPlayer: boolean): boolean {
    if (!this.#world.isPresent()) return false;
    const hasClosedCard = !byPlayer && this.#closeCard();
    if (this.status !== 'paused') return hasClosedCard;
    this.player.resume();
    return this.#setStatus('playing');
  }

  #closeCard(): boolean {
    if (!this.holds.delete('briefing')) return false;
    this.#events.push({ type: 'briefed' });
    return true;
  }

  #import(text: string): boolean {
    const save = this.player.hasKey && parseSave(text)?.save;
    this.#isHosted = true;
    if (!save) return false;
    const { isTaken, hasMoved } = this.player.takeIn(save);
    if (!hasMoved) return isTaken;
    const wasPlaying = this.status === 'playing';
    this.#showStored();
    if (wasPlaying) this.#events.push({ type: 'notice', notice: 'caughtUp' });
    return true;
  }

  /** Shows the round that has come back from a save, or else the start screen. */
  #showStored(): true {
    if (!this.round) return this.#setStatus('ready');
    const isWon = this.round.game.status === 'won';
    this.#announceDeal(isWon ? 'won' : 'paused');
    if (isWon) return true;
    if (this.#isCardDue) this.holds.add('briefing');
    this.#events.push({ type: 'notice', notice: 'restored' });
    return true;
  }

  #mustCatchUp({ type }: Command): boolean {
    const wouldPlay =
      ['start', 'resume', 'give-up', 'grant', 'look'].includes(type) &&
      (type === 'start' || this.isInRound);
    const isPlaying = this.status === 'playing' && !FROM_OUTSIDE.includes(type);
    return (wouldPlay || isPlaying) && this.player.isStale;
  }

  /** Another tab has played on. Its state replaces this one, and a move meant for this is dropped. */
  #catchUp(command: Command): boolean {
    const { player } = this;
    player.toStart();
    // Start would begin a finished lesson again, so its result is shown first.
    const starts = command.type === 'start' && !player.course.result?.isComplete;
    if (!starts) player.takeUp();
    if (!starts) this.#showStored();
    const isDropped = !starts && ['start', 'give-up'].includes(command.type);
    // Any other move finds the round paused, and does nothing.
    const acted = !isDropped && this.#apply(command);
    this.#events.push({ type: 'notice', notice: 'caughtUp' });
    return acted;
  }
}
