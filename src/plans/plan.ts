import { OptionError } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { toJson } from '../engine/json.js';
import { countPlaces, dealtPlaces, MAX_SIDE, outline } from '../engine/layout.js';
import { resolveOptions, type GameOptions, type Rules } from '../engine/options.js';
import { mix, seededRandom } from '../engine/random.js';
import type { ConfigError } from '../settings/read.js';
import type { Stop } from '../settings/levels.js';
import type { ModeName } from '../settings/modes.js';
import type { Choices } from '../storage/save.js';
import type { Entry } from '../tiles/face.js';
import { kindsOf } from '../tiles/likeness.js';
import { entriesOfRound } from '../tiles/rotation.js';
import { PICTURES_PER_SET } from '../tiles/sets.js';
import { boardForPairs, boardForWords, isSizeOpen } from './pair-board.js';

const PAIRS_A_ROUND = 18;

/** The kinds of play. Each has a course in `courses`, and its screens in `views/kinds`. */
export type Kind = 'plain' | 'quick' | 'levels' | 'adventure' | 'daily' | 'lesson';

/** The owner's rules and tiles: all that decides a round, apart from its `RoundId`. */
export interface Setup {
  /** Equal for settings that give the same games. Saved rounds are filed under it. */
  key: string;
  kind: Kind;
  options: GameOptions;
  levels?: readonly GameOptions[];
  entries?: Entry[];
  allowUntimed: boolean;
  /** Equal for setups that are one game, whatever small changes its owner makes. */
  family?: string;
  /** Where its results are kept, if apart from the usual ones. */
  resultsName?: string;
  /** By level, where they are on a map. */
  stops?: readonly Stop[];
  /** Whether its pictures vary by round, or are a set of its own. */
  pictures?: 'varied' | 'mahjong';
  /** The modes on offer, in the owner's setup; and the mode, in one made from that. */
  modes?: readonly ModeName[];
  mode?: ModeName;
  /** The player's choices that lead to it, where its mode has several. */
  choices?: Choices;
  /** In a lesson: the entries that are pairs, the owner's id for it, and where to carry on from. */
  lessonPairs?: Entry[];
  lessonId?: string;
  bookmark?: string;
  /** A setting that is good alone but does not go with the rest, and was left out. */
  conflict?: ConfigError;
}

/** Which round of a setup to play. */
export interface RoundId {
  seed: string;
  round: number;
  untimed: boolean;
}

/** A lesson chooses each round's entries itself, by their places in the owner's list. */
export type RoundOrder = RoundId & { entries?: number[] };

/** One round, worked out and ready to deal. */
export interface Plan extends RoundId {
  rules: Rules;
  pairs: number;
  /** Row by row, whether a cell is a place for a tile and not a hole. */
  places: boolean[];
  isLesson: boolean;
  /** No rule depends on where the cells are, so they may be shown in any number of columns. */
  canReflow: boolean;
  /** Its size is a mode's, which no owner can change to suit a small screen. */
  mustFit: boolean;
  /** The owner's entries in it, and those of each kind. Without them, kind `k` is the set's `k`th picture. */
  entries?: Entry[];
  kinds?: Entry[][];
}

function roundOptions({ options, levels }: Setup, round: number): GameOptions {
  return { ...options, round, ...levels?.[round - 1] };
}

/** The options for up to `most` entries. Pairs change the defaults. */
function forEntries(options: GameOptions, hasPairs: boolean, most: number): GameOptions {
  if (!hasPairs) return options;
  const isOpen = isSizeOpen(options);
  const kinds = Math.min(options.kinds ?? (isOpen ? PAIRS_A_ROUND : most), most);
  return { timeLimit: 0, ...options, kinds, ...(isOpen && boardForPairs(kinds, options)) };
}

function withOwnTiles(setup: Setup, { seed, round }: RoundId): [GameOptions, Entry[]] {
  const list = setup.entries!;
  const hasPairs = list.some(({ faces }) => faces.length > 1);
  const options = roundOptions(setup, round);
  const wanted = (turn: number): number => {
    const ofTurn = roundOptions(setup, turn);
    const faces = ofTurn.board?.flat().filter(Number.isInteger);
    if (faces) return faces.reduce((most, face) => Math.max(most, face), 1);
    return resolveOptions(forEntries(ofTurn, hasPairs, list.length)).kinds;
  };
  const count = wanted(round);
  // A level's own board names entries by their place in the list, so it is good for every seed.
  const entries = options.board
    ? entriesOfRound(list, 1, () => count)
    : entriesOfRound(mix(list.slice(), seededRandom(`tiles/${seed}`)), round, (turn) =>
        setup.levels ? wanted(turn) : count,
      );
  const twoFaced = entries.flatMap(({ faces }, index) => (faces.length > 1 ? [index + 1] : []));
  const kinds = entries.length;
  return [{ ...forEntries(options, hasPairs, kinds), kinds, twoFaced }, entries];
}

/** Each pair once, with no clock. */
function forLesson(
  { options, entries: list }: Setup,
  { seed, round, entries = [] }: RoundOrder,
): [GameOptions, Entry[], Entry[][]] {
  const kinds = entries.length;
  const { paths = false, gravity = 'none' } = options;
  const isPlainList = !paths && gravity === 'none' && kinds <= MAX_SIDE;
  const chosen = entries.map((at) => list![at]);
  const board = isPlainList ? { rows: kinds, columns: 2 } : boardForWords(chosen);
  const twoFaced = entries.map((_, kind) => kind + 1);
  const fixed = { round, paths, kinds, twoFaced, timeLimit: 0, layout: 'rectangle', ...board };
  const apart = { ...(!paths && { shuffles: 0 }), ...options, ...fixed, seed };
  const joined = kindsOf(chosen);
  if (joined.length === kinds) return [apart, chosen, joined];
  // Joining kinds only adds moves, so a deal of the pairs apart can still be cleared.
  const { board: dealt, options: rules } = new Game(apart);
  const kindOf = chosen.map((pair) => joined.findIndex((kind) => kind.includes(pair)) + 1);
  const faces = dealt.map((row) =>
    row.map((face) => face && Math.sign(face) * kindOf[Math.abs(face) - 1]),
  );
  return [{ ...rules, board: faces, twoFaced: kindOf }, chosen, joined];
}

function withPictures(setup: Setup, { round }: RoundId): [GameOptions] {
  const options = roundOptions(setup, round);
  return [{ ...options, kinds: options.kinds && Math.min(options.kinds, PICTURES_PER_SET) }];
}

/** Throws an `OptionError` if the options do not go together. */
export function planRound(setup: Setup, id: RoundOrder): Plan {
  const seed = String(setup.levels?.[id.round - 1]?.seed ?? id.seed);
  const withFaces = setup.lessonPairs ? forLesson : setup.entries ? withOwnTiles : withPictures;
  const [options, entries, kinds = entries?.map((entry) => [entry])] = withFaces(setup, {
    ...id,
    seed,
  });
  const untimed = id.untimed && setup.allowUntimed;
  const rules = resolveOptions({ ...options, seed, ...(untimed && { timeLimit: 0 }) });
  const given = rules.board?.flat().filter(Boolean);
  const pictures = entries?.length ?? PICTURES_PER_SET;
  if (given && (given.length === 0 || given.some((face) => face > pictures))) {
    throw new OptionError('board', rules.board, `tiles with faces from 1 to ${pictures}`);
  }
  const places = (given ? outline : dealtPlaces)(rules.layout, rules.rows, rules.columns);
  const pairs = (given?.length ?? countPlaces(places)) / 2;
  const isLesson = !!setup.lessonPairs;
  const canReflow =
    isLesson && rules.paths === false && rules.gravity === 'none' && rules.columns === 2;
  return {
    ...id,
    untimed,
    rules,
    pairs,
    places,
    isLesson,
    canReflow,
    mustFit: !!setup.mode,
    entries,
    kinds,
  };
}

/** The plan that gives exactly these rules, if the setup has one for that seed and round. */
export function planMatching(
  setup: Setup,
  rules: Rules,
  { seed, round, entries }: Omit<RoundOrder, 'untimed'> = rules,
): Plan | undefined {
  if (setup.levels && round > setup.levels.length) return undefined;
  return [false, true]
    .map((untimed) => planRound(setup, { seed, round, untimed, entries }))
    .find((plan) => toJson(plan.rules) === toJson(rules));
}
