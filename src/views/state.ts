import type { Goal } from '../engine/goals.js';
import type { Cell, Move, Obstacles, PowerUp, Remaining } from '../engine/types.js';
import type { MessageKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import type { Intent } from '../session/commands.js';
import type { Status } from '../session/events.js';
import type { Feature } from '../session/features.js';
import type { LessonResult } from '../session/lesson.js';
import type { Difficulty } from '../session/modes.js';
import type { Plan } from '../session/plan.js';
import type { RiskyPress, Stake } from '../session/stakes.js';
import type { ModeName } from '../settings/modes.js';
import type { Theme } from '../settings/settings.js';
import type { Choices, DailyResult, Results } from '../storage/save.js';
import type { Entry } from '../tiles/face.js';
import type { WorldName } from '../tiles/worlds.js';
import type { Fit } from './board/fit.js';
import type { RoundFace, RoundFaces } from './round-faces.js';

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
  | 'share-result'
  | 'speech'
  | 'practise'
  | 'start-over'
  | 'back'
  | 'confirm'
  | 'untimed';

/** The callbacks through which the views ask for anything. */
export interface Requests {
  press(name: ButtonName): void;
  pick(cell: Cell): void;
  moveCursor(cell: Cell): void;
  start(intent?: Intent): void;
  choose(choices: Choices): void;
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

export interface Campaign {
  /** By level. */
  stars: number[];
  openLevel: number;
  isLastLevel: boolean;
  isAdventure: boolean;
  /** The level's second and third stars, and which of the three the round has earned. */
  goals: Goal[];
  earned: boolean[];
  /** On the start screen, what is new in a level that has no card. */
  features: Feature[];
  /** While the level's card is shown, what is new in it. */
  news?: Feature[];
}

export interface LessonState extends LessonResult {
  isBegun: boolean;
  /** The pairs to look at again: those missed in this round, or at the end in any. */
  review: { faces: RoundFace[]; mistakes: number }[];
  /** Whether the last screen is due. */
  isOver: boolean;
}

export interface ModesState {
  offered: readonly ModeName[];
  chosen?: ModeName;
  /** Those with a round to go on with. */
  unfinished: ModeName[];
  difficulty: Difficulty;
  hasGravity: boolean;
  /** The adventure's stars so far. */
  stars: number;
  dayStreak: number;
}

export interface DailyState {
  /** The counted result of the board's day, once there is one. */
  result?: DailyResult;
  isToday: boolean;
  streak: number;
}

/** A press that waits for the player to confirm it. */
export interface Question extends Stake {
  type: RiskyPress;
  intent?: Intent;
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
  question?: Question;
  /** The page's own, and the one that relative addresses start from. */
  address: string;
  baseAddress: string;
  today: string;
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
  /** With `storage-key`. */
  best?: Results;
  isNewBest: boolean;
  /** The score, item by item. */
  points: [MessageKey, number][];
  /** What Start does now. */
  startLabel: MessageKey;
  lesson?: LessonState;
  modes?: ModesState;
  world?: WorldName;
  /** The daily puzzle's, in words. */
  date?: string;
  daily?: DailyState;
  question?: Question;
  /** Undefined where the player has no choice of pictures. */
  tileSet?: string;
  /** Undefined where nothing is spoken. */
  isSpeechOn?: boolean;
  /** The player first; empty with no rivals. */
  standings: Standing[];
  secondsToBeat?: number;
  shareLink?: string;
  /** The day's result, to paste into a chat. */
  shareText?: string;
}
