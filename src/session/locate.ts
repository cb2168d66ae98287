// Where a player stands. A reload, another tab, an import, a new key and a change of the rules all
// ask `locate`, which only reads:
//
// 1. The owner's settings, the chosen mode and a friend's link say which setup is played. Each has
//    a slot in the save, which holds the runs that were played under it.
// 2. Of the runs in that slot, the one with the highest score stands. One that was set aside, because
//    the player went on with another, comes last.
// 3. If that run has since been played under other rules, it goes on from where it got to there, at
//    the start of the round. With no run in the slot, so does the newest run of the same game.
// 4. A lesson's marks are read from all its editions together.
// 5. A stored round that is legal comes back as it was left. Otherwise Start deals the run's round.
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

/** A run without its round: at the next one after a win, and otherwise at the start of this one. */
const placeOf = (run: Run, course: Course): Run => course.checkpointOf(run, gameOf(run));

/** Whether the place that a run has reached under other rules replaces the one that it has here. */
function goesOnFrom(
  there: Run,
  own: SavedRun | undefined,
  course: Course,
  { hasPlayed }: Situation,
): boolean {
  if (!course.fits(there)) return false;
  // A plain game's first round has nothing to carry, and a page that changes its rules in play
  // means to begin a new one.
  if (!own) return course.keepsPlace || (there.banked > 0 && !hasPlayed);
  const here = placeOf(own, course);
  // The player left this one for that. Otherwise the two were played apart, on two devices.
  if (own.isAside) return there.round !== here.round || there.banked !== here.banked;
  return worthOf(there) > worthOf(here);
}

/** Steps 2 to 4. A run's states are its copies in all slots: by its id, or for a lesson by its pairs. */
function findRun(situation: Situation, slot: string, course: Course): Found {
  const { rounds } = situation.save;
  const isHere = (run: SavedRun): boolean => run.options === slot;
  const [own] = rounds.filter((run) => isHere(run) && !course.isSpent(run)).sort(bestFirst);
  const states = course.statesOf(rounds, own);
  const [elsewhere] = states.filter((run) => !isHere(run) && !run.isAside).sort(bestFirst);
  const there = elsewhere && placeOf(elsewhere, course);
  if (there && goesOnFrom(there, own, course, situation))
    return { run: course.withStates(there, states), source: elsewhere };
  return { run: own && course.withStates(own, states), source: own };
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
