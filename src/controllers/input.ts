import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../engine/types.js';
import type { MessageKey } from '../i18n/messages.js';
import { firstCell } from '../input/cursor.js';
import { keyAction, type KeyAction } from '../input/keys.js';
import type { Command, Intent, Stake } from '../session/commands.js';
import type { SessionEvent } from '../session/events.js';
import type { Plan } from '../plans/plan.js';
import type { Choices } from '../storage/save.js';
import { cellElement } from '../views/board/board.js';
import type { ButtonName, Question, Requests, Shared, Sheet, ViewState } from '../views/state.js';
import { FocusController } from './focus.js';

/** So long after a round ends, Enter is still meant for a tile and not for the result's button. */
const ARRIVAL_MS = 600;

interface Game {
  send(command: Command): boolean;
  hold(isHeld: boolean): void;
  /** Asks the page first. */
  start(intent?: Intent): void;
  say(key: MessageKey): void;
  /** What the press would throw away. */
  stake(type: Question['type'], intent?: Intent): Stake | undefined;
  /** What is on the screen. */
  state(): ViewState;
}

/** Turns clicks and keys into commands, and keeps what only they change: cursor, menu and dialogs. */
export class InputController implements ReactiveController, Requests {
  /** The board's one tab stop. */
  cursor: Cell = [0, 0];
  isMenuOpen = false;
  sheet?: Sheet;
  question?: Question;
  unshared?: Shared;
  readonly #host: ReactiveElement;
  readonly #game: Game;
  readonly #focus: FocusController;
  #resumesAfterSheet = false;
  #isHolding = false;
  #arrival?: Animation;

  constructor(host: ReactiveElement, game: Game) {
    this.#host = host;
    this.#game = game;
    this.#focus = new FocusController(host);
    host.addController(this);
  }

  /** Undefined where the browser allows no full screen. */
  get isFullscreen(): boolean | undefined {
    const { ownerDocument, shadowRoot } = this.#host;
    return ownerDocument.fullscreenEnabled ? !!shadowRoot?.fullscreenElement : undefined;
  }

  /** A full screen can also be left with a key that the page never hears. */
  hostConnected(): void {
    this.#host.addEventListener('fullscreenchange', this.#redraw);
  }

  follow(events: SessionEvent[], plan: Plan): void {
    for (const { type } of events) {
      if (type === 'dealt') this.cursor = firstCell(plan);
      if (type === 'ended') this.#arrival = this.#host.animate(null, ARRIVAL_MS);
      if (type === 'dealt' || type === 'status' || type === 'briefed') {
        this.isMenuOpen = false;
        this.sheet = this.question = this.unshared = undefined;
        this.#holdClock();
        this.#focus.follow();
      }
    }
  }

  press(name: ButtonName): void {
    const { send } = this.#game;
    const state = this.#game.state();
    if (name !== 'sound' && name !== 'speech' && this.isMenuOpen) this.#closeMenu();
    switch (name) {
      case 'start':
        this.start();
        break;
      case 'practise':
        this.start('practice');
        break;
      case 'start-over':
      case 'today':
        this.start(name);
        break;
      case 'exit':
      case 'give-up':
        this.#ask({ type: name });
        break;
      case 'confirm':
        this.#carryOut(this.question!);
        break;
      case 'back':
        send({ type: name });
        this.#focus.follow();
        break;
      case 'speech':
        this.choose({ speech: !state.isSpeechOn });
        break;
      case 'resume':
        send({ type: name, byPlayer: state.hasControls });
        break;
      case 'hint':
      case 'bomb':
        if (state.usable.includes(name)) this.#ask({ type: name === 'bomb' ? 'aim' : name });
        break;
      case 'help':
      case 'reward':
        this.#resumesAfterSheet =
          send({ type: 'pause' }) || (!!this.sheet && this.#resumesAfterSheet);
        this.#showSheet(name);
        break;
      case 'close':
        if (state.isMenuOpen) break;
        if (!this.sheet && !this.question)
          send({ type: 'hold', reason: 'starting', isHeld: false });
        if (this.sheet && this.#resumesAfterSheet) send({ type: 'resume', byPlayer: true });
        this.#showQuestion(undefined);
        this.#showSheet(undefined);
        break;
      case 'sound':
        this.choose({ sound: !state.isSoundOn });
        break;
      case 'untimed':
        this.choose({ untimed: !state.isUntimed });
        break;
      case 'fullscreen':
        this.#toggleFullscreen();
        break;
      default:
        send({ type: name });
    }
    this.#redraw();
  }

  pick(cell: Cell): void {
    this.moveCursor(cell);
    this.#game.send({ type: 'pick', cell });
  }

  moveCursor(cell: Cell): void {
    this.cursor = cell;
  }

  start(intent?: Intent): void {
    if (!this.#game.state().isWaiting) this.#ask({ type: 'start', intent });
  }

  choose(choices: Choices): void {
    this.#game.send({ type: 'choose', choices });
    if ('mode' in choices) this.#focus.follow();
  }

  /** A phone has its own sheet of chats to send to. At a desk, people expect to paste. */
  async share(shared: Shared): Promise<void> {
    if (matchMedia('(pointer: coarse)').matches) {
      try {
        return await navigator.share(shared);
      } catch (error) {
        if ((error as Error).name === 'AbortError') return;
      }
    }
    if (shared.url) await this.#copy(shared, 'copied', 'copyLink');
    else await this.#copy(shared, 'resultCopied', 'copyResult');
  }

  copy(coupon: string): void {
    void this.#copy({ text: coupon }, 'couponCopied', 'copyCoupon');
  }

  spellOut(shared: Shared): void {
    this.unshared = shared;
    this.#focus.follow('textarea');
  }

  showMenu(open: boolean): void {
    if (this.isMenuOpen === open) return;
    this.isMenuOpen = open;
    // Losing the focus may close the menu in the middle of a drawing, too late for that one.
    queueMicrotask(() => {
      this.#holdClock();
      this.#redraw();
    });
  }

  /** No event of a key that the game uses goes any further. */
  keyDown(event: KeyboardEvent): void {
    const frame = event.currentTarget as HTMLElement;
    const target = event.target as Element;
    const isOurs =
      target.getRootNode() === this.#host.renderRoot && !event.altKey && !event.metaKey;
    const action = isOurs ? keyAction(event, this.#game.state()) : undefined;
    const pressesButton = isOurs && target.matches('button') && ['Enter', ' '].includes(event.key);
    // A player who has moved the focus has seen the result.
    if (event.key === 'Tab' || !target.matches('button')) this.#arrival?.cancel();
    // Enter held, or pressed once more, on the last tile must not go on to press Play again.
    const isStray = event.repeat || this.#arrival?.playState === 'running';
    if (action || (pressesButton && isStray)) event.preventDefault();
    if (action) this.#obey(action);
    const stopIfUsed = (keyEvent: Event): void => {
      if (action || pressesButton) keyEvent.stopPropagation();
    };
    stopIfUsed(event);
    frame.onkeypress = frame.onkeyup = stopIfUsed;
  }

  readonly #redraw = (): void => this.#host.requestUpdate();

  async #copy(shared: Shared, done: MessageKey, byHand: MessageKey): Promise<void> {
    try {
      await navigator.clipboard.writeText(shared.url ?? shared.text);
      this.#game.say(done);
    } catch {
      // Plain HTTP and sandboxed frames have no clipboard, so the player copies it.
      this.spellOut(shared);
      this.#game.say(byHand);
    }
  }

  #obey(action: KeyAction): void {
    if (action.type === 'press') this.press(action.name);
    else if (action.type === 'pick') this.pick(action.cell);
    else if (action.type === 'go-to') this.#goTo(action.cell);
    else if (action.type === 'focus') action.element.focus();
    else if (action.type === 'say') this.#game.say(action.key);
    else if (action.type === 'close-menu') this.#closeMenu();
    else if (action.type === 'deselect') this.#game.send({ type: 'deselect' });
  }

  #goTo(cell: Cell): void {
    const element = cellElement(this.#host.renderRoot, cell, this.#game.state().context);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.#redraw();
  }

  /** Closes the menu, and hands the focus back to its button. */
  #closeMenu(): void {
    this.isMenuOpen = false;
    this.#holdClock();
    this.#focus.follow('.opener');
  }

  /** The clock waits for as long as the menu or a question covers the board. */
  #holdClock(): void {
    const isHeld = this.isMenuOpen || !!this.question;
    if (isHeld === this.#isHolding) return;
    this.#isHolding = isHeld;
    this.#game.hold(isHeld);
  }

  #ask(press: Omit<Question, 'score'>): void {
    const stake = this.#game.stake(press.type, press.intent);
    if (stake) this.#showQuestion({ ...press, ...stake });
    else this.#carryOut(press);
  }

  #showQuestion(question?: Question): void {
    this.question = question;
    if (question) this.sheet = undefined;
    this.#holdClock();
    this.#focus.follow();
  }

  #carryOut({ type, intent }: Omit<Question, 'score'>): void {
    const { send, state } = this.#game;
    if (this.question) this.#showQuestion(undefined);
    // A level's card belongs to a round that the page has already allowed.
    if (type === 'start' && !state().isBriefing) return this.#game.start(intent);
    send(type === 'hint' || type === 'aim' ? { type } : { type, byPlayer: true });
  }

  #showSheet(sheet?: Sheet): void {
    this.sheet = sheet;
    if (sheet) this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#focus.follow();
  }

  #toggleFullscreen(): void {
    const { ownerDocument, renderRoot } = this.#host;
    const change = this.isFullscreen
      ? ownerDocument.exitFullscreen()
      : renderRoot.querySelector('.container')!.requestFullscreen();
    change.catch(() => {});
  }
}
