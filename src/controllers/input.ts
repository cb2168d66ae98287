import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../engine/types.js';
import type { MessageKey } from '../i18n/messages.js';
import { firstCell } from '../input/cursor.js';
import { keyAction, type KeyAction } from '../input/keys.js';
import { pageEvent } from '../page-events.js';
import type { Command } from '../session/commands.js';
import type { SessionEvent } from '../session/events.js';
import type { Plan } from '../session/plan.js';
import type { TileSetName } from '../tiles/sets.js';
import { cellElement } from '../views/board/board.js';
import type { ButtonName, Requests, ViewState } from '../views/state.js';
import { FocusController } from './focus.js';

interface Game {
  send(command: Command): boolean;
  say(key: MessageKey): void;
  /** What is on the screen. */
  state(): ViewState;
}

/** Turns clicks and keys into commands, and keeps what only they change: cursor, menu and help. */
export class InputController implements ReactiveController, Requests {
  /** The board's one tab stop. */
  cursor: Cell = [0, 0];
  isMenuOpen = false;
  isHelpOpen = false;
  readonly #host: ReactiveElement;
  readonly #game: Game;
  readonly #focus: FocusController;
  #resumesAfterHelp = false;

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
      if (type === 'dealt' || type === 'status') {
        this.isHelpOpen = this.isMenuOpen = false;
        this.#focus.follow();
      }
    }
  }

  press(name: ButtonName): void {
    const { send, say } = this.#game;
    const state = this.#game.state();
    if (name !== 'sound' && this.isMenuOpen) this.#closeMenu();
    switch (name) {
      case 'start':
        this.playLevel();
        break;
      case 'help':
        this.#resumesAfterHelp =
          send({ type: 'pause' }) || (this.isHelpOpen && this.#resumesAfterHelp);
        this.#showHelp(true);
        break;
      case 'close':
        this.#showHelp(false);
        if (this.#resumesAfterHelp) send({ type: 'resume' });
        break;
      case 'sound':
        send({ type: 'choose', choices: { sound: !state.isSoundOn } });
        break;
      case 'untimed':
        send({ type: 'choose', choices: { untimed: !state.isUntimed } });
        break;
      case 'fullscreen':
        this.#toggleFullscreen();
        break;
      case 'share':
        void this.#copy(state.shareLink!);
        break;
      default:
        if (name === 'bomb' && !state.board?.selected) say('selectFirst');
        send({ type: name });
    }
    this.#redraw();
  }

  pick(cell: Cell): void {
    this.moveCursor(cell);
    this.showMenu(false);
    this.#game.send({ type: 'pick', cell });
  }

  moveCursor(cell: Cell): void {
    this.cursor = cell;
    this.#redraw();
  }

  playLevel(level?: number): void {
    const mayStart = this.#host.dispatchEvent(pageEvent('beforestart', null));
    if (mayStart) this.#game.send({ type: 'start', level });
  }

  chooseTileSet(tileSet: TileSetName): void {
    this.#game.send({ type: 'choose', choices: { tileSet } });
  }

  showMenu(open: boolean): void {
    this.isMenuOpen = open;
    // Losing the focus may close the menu in the middle of a drawing, too late for that one.
    queueMicrotask(this.#redraw);
  }

  /** No event of a key that the game uses goes any further. */
  keyDown(event: KeyboardEvent): void {
    const frame = event.currentTarget as HTMLElement;
    const target = event.target as Element;
    const isOurs =
      target.getRootNode() === this.#host.renderRoot && !event.altKey && !event.metaKey;
    const action = isOurs ? keyAction(event, this.#game.state()) : undefined;
    const pressesButton = isOurs && target.matches('button') && ['Enter', ' '].includes(event.key);
    // Enter held on the last tile must not go on to press Play again.
    if (action || (pressesButton && event.repeat)) event.preventDefault();
    if (action) this.#obey(action);
    const stopIfUsed = (keyEvent: Event): void => {
      if (action || pressesButton) keyEvent.stopPropagation();
    };
    stopIfUsed(event);
    frame.onkeypress = frame.onkeyup = stopIfUsed;
  }

  readonly #redraw = (): void => this.#host.requestUpdate();

  #obey(action: KeyAction): void {
    if (action.type === 'press') this.press(action.name);
    else if (action.type === 'pick') this.pick(action.cell);
    else if (action.type === 'go-to') this.#goTo(action.cell);
    else if (action.type === 'say') this.#game.say(action.key);
    else if (action.type === 'close-menu') this.#closeMenu();
    else if (action.type === 'deselect') this.#game.send({ type: 'deselect' });
  }

  #goTo(cell: Cell): void {
    const element = cellElement(this.#host.renderRoot, cell, this.#game.state().context);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Closes the menu, and hands the focus back to its button. */
  #closeMenu(): void {
    this.isMenuOpen = false;
    this.#focus.follow('.opener');
  }

  #showHelp(open: boolean): void {
    this.isHelpOpen = open;
    this.#focus.follow();
  }

  #toggleFullscreen(): void {
    const { ownerDocument, renderRoot } = this.#host;
    const change = this.isFullscreen
      ? ownerDocument.exitFullscreen()
      : renderRoot.querySelector('.container')!.requestFullscreen();
    change.catch(() => {});
  }

  async #copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      this.#game.say('copied');
    } catch {
      // Plain HTTP and sandboxed frames have no clipboard, so the player copies it.
      this.#game.say('copyLink');
      this.#focus.follow('input');
    }
  }
}
