// Where a player stands. A reload, another tab, an import, a new key and a change of the rules all
// ask `locate`, which only reads. docs/saves.md has its rules in words.
import { Game } from '../engine/game.js';
import { readRecord } from '../engine/record.js';
import type { Challenge } from '../plans/challenge.js';
import { activeSetup, reachableSetups } from '../plans/modes.js';
import { planMatching, type Setup } from '../plans/plan.js';
import { fitsSeed } from '../plans/seeds.js';
import type { ModeName } from '../settings/modes.js';
import type { Choices, Run, Save, SavedRun } from '../storage/save.js';
import type { Course } from './course.js';
import { courseAt } from './courses/index.js';
import { takenUp, type BeforeRound, type Position } from './position.js';
import { Round } from './round.js';
import { gameOf, worthOf } from './runs.js';

/** All that decides it. */
export interface Situation {
  owners: Setup;
  save: Save;
  choices: Choices;
  mode?: ModeName;
  invitation?: Challenge;
  /** The owner's, until a round has been dealt from it. */
  bookmark?: string;
  today: string;
  hasKey: boolean;
  /** Whether a round has been played since the page loaded. */
  hasPlayed: boolean;
}

interface Found {
  run?: Run;
  /** The stored run that it is made from. */
  source?: SavedRun;
}

/** Of runs that went their own ways, the one with the higher score stands. */
const bestFirst = (a: SavedRun, b: SavedRun): number =>
  Number(!!a.isAside) - Number(!!b.isAside) || worthOf(b) - worthOf(a);

/** The run to go on with: the slot's own, unless that has gone on under other rules. */
function findRun({ save, hasPlayed }: Situation, slot: string, course: Course): Found {
  const inSlot = save.rounds.filter((run) => run.options === slot && !course.isSpent(run));
  const [own] = inSlot.sort(bestFirst);
  const states = course.statesOf(save.rounds, own);
  const [heir] = states.filter((run) => run.options !== slot && !run.isAside).sort(bestFirst);
  const placeOf = (run: Run): Run => course.checkpointOf(run, gameOf(run));
  const goesOn = (place: Run): boolean => {
    if (!course.fits(place)) return false;
    // A plain game's first round has nothing to carry, and a page that changes its rules in play
    // means to begin a new one.
    if (!own) return course.keepsPlace || (place.banked > 0 && !hasPlayed);
    const here = placeOf(own);
    if (!own.isAside) return worthOf(place) > worthOf(here);
    return place.round !== here.round || place.banked !== here.banked;
  };
  const inherited = heir && placeOf(heir);
  const [run, source] = inherited && goesOn(inherited) ? [inherited, heir] : [own, own];
  return { run: run && course.withStates(run, states), source };
}

/** A stored round, if it is a legal one of this game that can be shown. */
function roundOf({ record, seed, round, banked, lesson }: Run, setup: Setup): Round | undefined {
  try {
    const order = { seed, round, entries: lesson?.entries };
    const plan = planMatching(setup, readRecord(record).rules, order);
    const game = plan && Game.from(record!);
    return game && !game.details.gaveUp ? new Round(plan, banked, game) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the last run was begun under rules that have since given way to these. */
function isStranded({ save, owners, today }: Situation, setup: Setup): boolean {
  const [last] = save.rounds;
  if (!last || save.setups.includes(owners.key) || !fitsSeed(setup, last.seed, today)) return false;
  const game = gameOf(last);
  const isBegun = last.banked > 0 || last.lesson || (game?.status === 'playing' && game.score > 0);
  return !!isBegun && !reachableSetups(owners).some(({ key }) => last.options.startsWith(key));
}

/** A start screen of `setup`, before any run is found for it. */
function startOf({ owners, choices, mode, invitation }: Situation, setup: Setup): BeforeRound {
  const { round, seed } = invitation?.id ?? {};
  return {
    stage: owners.modes && !mode ? 'choosing' : 'ready',
    ...{ owners, setup, mode, choices, friend: invitation, unfinished: [] },
    slot: invitation ? `${setup.key}/${round}/${seed}` : setup.key,
  };
}

/** The modes' setups that have a round to show, the last played first. */
function modesWithRounds(situation: Situation): { setup: Setup; game: Game }[] {
  const { owners, save } = situation;
  const setups = owners.modes && save.rounds.length > 0 ? reachableSetups(owners) : [];
  return [...new Set(save.rounds.map(({ options }) => options))].flatMap((slot) => {
    const setup = setups.find(({ key }) => key === slot);
    if (!setup) return [];
    const start = startOf({ ...situation, mode: setup.mode, invitation: undefined }, setup);
    const { run } = findRun(situation, slot, courseAt(start, situation));
    const game = run && gameOf(run);
    return game ? { setup, game } : [];
  });
}

/** The start screen, with the run that Start goes on with. */
export function locate(given: Situation): Position {
  const { owners, invitation, choices, bookmark } = given;
  const mode = invitation?.setup.mode ?? owners.modes?.find((name) => name === given.mode);
  const situation = { ...given, mode };
  const setup = invitation?.setup ?? activeSetup(owners, mode, choices);
  const start = startOf(situation, setup);
  const course = courseAt(start, situation);
  const { run: found, source } = findRun(situation, start.slot, course);
  const stored = found?.record === undefined ? undefined : roundOf(found, setup);
  if (found && (!course.fits(found) || (found.record !== undefined && !stored)))
    return { ...start, source, upset: 'badSave' };
  const run = course.open(found, stored, bookmark);
  const unfinished = modesWithRounds(situation).filter(({ game }) => game.status !== 'won');
  const isInherited = source && source.options !== start.slot;
  const isGone = !source && isStranded(situation, setup);
  return {
    ...start,
    run,
    source,
    stored: run?.record ? stored : undefined,
    unfinished: unfinished.map((each) => each.setup),
    upset: isInherited ? 'rulesChanged' : isGone ? 'roundGone' : undefined,
  };
}

/** `locate` for one who comes back: in the mode last played, and with its stored round in hand. */
export function locateReturning(situation: Situation): Position {
  const { save, choices, invitation } = situation;
  const [last] = save.choices.mode && !invitation ? modesWithRounds(situation) : [];
  const inMode = last && { mode: last.setup.mode, choices: { ...choices, ...last.setup.choices } };
  return takenUp(locate({ ...situation, ...inMode }));
}

/** What a position rests on. If that differs between two saves, another tab has played on. */
export function footing(situation: Situation, position: Position): string {
  const { run, source } = findRun(situation, position.slot, courseAt(position, situation));
  return `${source?.stamp} ${run?.lesson?.marks}`;
}
