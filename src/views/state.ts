import type { Grant } from '../engine/grants.js';
import type { Cell, Move, Obstacles, PowerUp, Remaining } from '../engine/types.js';
import type { MessageKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import type { Intent, RiskyPress, Stake } from '../session/commands.js';
import type { Status } from '../session/events.js';
import type { Plan, Setup } from '../plans/plan.js';
import type { Summary } from '../session/view.js';
import type { Stop } from '../settings/levels.js';
import type { ModeName } from '../settings/modes.js';
import type { Theme } from '../settings/settings.js';
import type { Choices } from '../storage/save.js';
import type { WorldName } from '../tiles/worlds.js';
import type { Fit } from './board/fit.js';
import type { RoundFaces } from './round-faces.js';

/** A screen that the player opens to read, and closes again. */
export type Sheet = 'help' | 'reward';

/** What a button asks for. It is also the button's part name. */
export type ButtonName =
  | PowerUp
  | 'start'
  | 'pause'
  | 'resume'
  | 'give-up'
  | 'exit'
  | Sheet
  | 'close'
  | 'sound'
  | 'fullscreen'
  | 'speech'
  | 'practise'
  | 'start-over'
  | 'back'
  | 'today'
  | 'confirm'
  | 'untimed';

/** What a player passes on: a challenge link, or a result in words. */
export type Shared = { url: string; text?: never } | { text: string; url?: never };

/** The callbacks through which the views ask for anything. */
export interface Requests {
  press(name: ButtonName): void;
  pick(cell: Cell): void;
  moveCursor(cell: Cell): void;
  start(intent?: Intent): void;
  choose(choices: Choices): void;
  share(message: Shared): void;
  copy(coupon: string): void;
  /** Shows a text for the player to copy by hand. */
  spellOut(shared: Shared): void;
  showMenu(open: boolean): void;
  keyDown(event: KeyboardEvent): void;
}

/** All that decides how a face is drawn. The same object for as long as that holds. */
export interface RenderContext {
  plan: Plan;
  faces: RoundFaces;
  texts: Translator;
  pageLang: string;
  failedPictures: ReadonlySet<string>;
  fit: Fit;
}

export interface BoardState {
  faces: number[][];
  /** By cell, which copy of its face a tile is. */
  copies: number[][];
  obstacles: Obstacles;
  /** Bomb was pressed first, and waits for a tile. */
  isAiming: boolean;
  /** Paused, loading or under the menu: the tiles show their backs. */
  isCovered: boolean;
  isLive: boolean;
  cursor: Cell;
  selected?: Cell;
  hinted?: Move;
}

export interface Standing {
  name: string;
  pairsLeft: number;
}

/** A press that waits for the player to confirm it. */
export interface Question extends Stake {
  type: RiskyPress;
  intent?: Intent;
}

/** What the owner gives for a win. */
export interface Reward {
  message?: string;
  coupon?: string;
  link?: { address: string; text: string };
}

export interface StatusLine {
  shown: string;
  /** It says why the game is not where the player left it. */
  isWarning: boolean;
  /** For screen readers alone. */
  spoken: string;
}

/** What the controllers know, and the session does not. */
export interface Controls {
  cursor: Cell;
  isMenuOpen: boolean;
  sheet?: Sheet;
  isSetUp: boolean;
  isFullscreen?: boolean;
  isSoundOn: boolean;
  /** `autostart` waits only to learn that the game is in view, so a start screen would go unseen. */
  mayStartAtOnce: boolean;
  loading?: { count: number; total: number };
  statusLine: StatusLine;
  question?: Question;
  unshared?: Shared;
  /** The page's own, and the one that relative addresses start from. */
  address: string;
  baseAddress: string;
}

export interface ViewState<Own extends Summary = Summary> {
  status: Status;
  summary: Own;
  setup: Setup;
  mode?: ModeName;
  isBriefing: boolean;
  isWaiting: boolean;
  mayStartAtOnce: boolean;
  context: RenderContext;
  theme: Theme;
  heading?: string;
  logo?: { src: string; alt: string };
  /** Undefined until it is earned. */
  reward?: Reward;
  board?: BoardState;
  score: number;
  elapsed: number;
  timeLeft: number | null;
  isFrozen: boolean;
  streak: number;
  remaining: Remaining;
  /** What the page has added to the round. */
  grants: readonly Grant[];
  /** The power-ups that could be used now. */
  usable: PowerUp[];
  isStuck: boolean;
  statusLine: StatusLine;
  hasControls: boolean;
  isMenuOpen: boolean;
  sheet?: Sheet;
  isSetUp: boolean;
  isSoundOn: boolean;
  /** Undefined where the choice is not offered. */
  isFullscreen?: boolean;
  isUntimed?: boolean;
  tilesLang?: string;
  loading?: { count: number; total: number };
  /** The score, item by item. */
  points: [MessageKey, number][];
  /** What Start does now. */
  startLabel: MessageKey;
  /** The level's place on its map; and its world, if that is one of ours. */
  stop?: Stop;
  world?: WorldName;
  /** The daily puzzle's, in words. */
  date?: string;
  question?: Question;
  /** Undefined where the player has no choice of pictures. */
  tileSet?: string;
  /** Undefined where nothing is spoken. */
  isSpeechOn?: boolean;
  /** The player first; empty with no rivals. */
  standings: Standing[];
  shareLink?: string;
  /** What the browser could neither share nor copy, for the player to copy by hand. */
  unshared?: Shared;
  /** With `share`, outside play: the address that leads back to the game, if there is one. */
  sharing?: { address?: string };
}
