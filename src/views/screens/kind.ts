import type { MessageKey } from '../../i18n/messages.js';
import type { Summary } from '../../session/view.js';
import type { WorldName } from '../../tiles/worlds.js';
import type { Requests, ViewState } from '../state.js';

/** A card over the board. Its `name` is its class. */
export interface Screen {
  name: string;
  content: unknown;
  /** The ways on and back, which stay in reach however long the card is. */
  actions?: unknown;
  /** The scene behind it, where that is not the round's own. */
  world?: WorldName;
  /** It shows an earned reward itself. */
  hasReward?: boolean;
  /** From 1 to 3, by the occasion. */
  confetti?: number;
}

/** The screens of one kind of play, and what it adds to those that all kinds share. */
export interface KindScreens<Own extends Summary = Summary> {
  ready(state: ViewState<Own>, requests: Requests): Screen;
  result(state: ViewState<Own>, requests: Requests): Screen;
  /** Shown before a round's clock starts, if its course asks for that. */
  card?(state: ViewState<Own>, requests: Requests): Screen;
  /** More buttons for the pause screen. */
  paused?(state: ViewState<Own>, requests: Requests): unknown;
  /** What Exit is called, where it leads to a place with a name. */
  exitLabel?: MessageKey;
  /** A row under the header. It is there on every screen, so that the board keeps its size. */
  goals?(state: ViewState<Own>): unknown;
  /** In the header: the round's name, and what stands in the place of the timer. */
  stage?(state: ViewState<Own>): string;
  gauge?(state: ViewState<Own>): unknown;
  /** The opening lines of How to play. */
  rules?(state: ViewState<Own>): MessageKey[];
}
