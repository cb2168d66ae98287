import type { Plan } from '../session/plan.js';
import type { Theme } from '../settings/settings.js';
import type { Cell, Move, PowerUp, Remaining } from '../engine/types.js';
import type { Status } from '../session/events.js';
import type { MessageKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import type { Entry } from '../tiles/face.js';
import type { TileSetName } from '../tiles/sets.js';
import type { Fit } from './board/fit.js';
import type { RoundFaces } from './round-faces.js';

/** What a button asks for. It is also the button's part name. */
export type ButtonName =
  | PowerUp
  | 'start'
  | 'pause'
  | 'resume'
  | 'give-up'
  | 'exit'
  | 'help'
  | 'close'
  | 'sound'
  | 'fullscreen'
  | 'share'
  | 'untimed';

/** The callbacks through which the views ask for anything. */
export interface Requests {
  press(name: ButtonName): void;
  pick(cell: Cell): void;
  moveCursor(cell: Cell): void;
  playLevel(level: number): void;
  chooseTileSet(set: TileSetName): void;
  showMenu(open: boolean): void;
  keyDown(event: KeyboardEvent): void;
}

/** All that decides how a face is drawn. The same object for as long as that holds. */
export interface RenderContext {
  plan: Plan;
  tileSet: TileSetName;
  faces: RoundFaces;
  texts: Translator;
  pageLang: string;
  failedPictures: ReadonlySet<string>;
  fit: Fit;
}

export interface BoardState {
  faces: number[][];
  /** Paused or loading: the tiles show their backs. */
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

export interface Campaign {
  /** By level. */
  stars: number[];
  openLevel: number;
  isLastLevel: boolean;
  /** On a win: cleared, quickly, and with no power-up. */
  earned: boolean[];
  quickSeconds: number;
}

export interface StatusLine {
  shown: string;
  /** For screen readers alone. */
  spoken: string;
}

/** What the controllers know, and the session does not. */
export interface Controls {
  cursor: Cell;
  isMenuOpen: boolean;
  isHelpOpen: boolean;
  isFullscreen?: boolean;
  isSoundOn: boolean;
  loading?: { count: number; total: number };
  statusLine: StatusLine;
  isLinkRefused: boolean;
  /** The page's own. */
  address: string;
}

export interface ViewState {
  status: Status;
  context: RenderContext;
  theme: Theme;
  board?: BoardState;
  score: number;
  elapsed: number;
  timeLeft: number | null;
  isFrozen: boolean;
  streak: number;
  remaining: Remaining;
  /** The power-ups that could be used now. */
  usable: PowerUp[];
  isStuck: boolean;
  outcome: MessageKey;
  statusLine: StatusLine;
  hasControls: boolean;
  isMenuOpen: boolean;
  isHelpOpen: boolean;
  isSoundOn: boolean;
  /** Undefined where the choice is not offered. */
  isFullscreen?: boolean;
  isUntimed?: boolean;
  ownEntries?: Entry[];
  loading?: { count: number; total: number };
  campaign?: Campaign;
  best?: { score?: number; seconds?: number };
  /** The player first; empty with no rivals. */
  standings: Standing[];
  secondsToBeat?: number;
  shareLink?: string;
}
