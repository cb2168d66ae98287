import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from '../../src/engine/index.ts';
import { readRecord } from '../../src/engine/record.ts';
import { challengeFor } from '../../src/plans/challenge.ts';
import { newSession } from '../support/session.js';
import { wordPairs } from '../support/settings.js';

// Tabs, keys, links, dates and rule changes interleave at random over one storage. After each step, what
// was stored before it is compared with what is stored now, with no help from the code under test.

const LEVELS = [...Array(30)].map(() => ({ rows: 1, columns: 4 }));
const LESSON = { lesson: true, tiles: wordPairs(9), kinds: 3 };
const DAILY = { seed: 'daily', rows: 1, columns: 4 };
const CAMPAIGNS = [
  { levels: LEVELS },
  { levels: LEVELS, hints: 5 },
  { rows: 1, columns: 4 },
  { rows: 2, columns: 2 },
];
/** By kind of play, the rules that its owner goes between. */
const KINDS = {
  'campaigns and plain games': CAMPAIGNS,
  lessons: [LESSON, { ...LESSON, hints: 1 }, { ...LESSON, seed: 'daily' }],
  'the daily puzzle': [DAILY, { ...DAILY, hints: 5 }],
  modes: [{ modes: 'quick, adventure, daily' }, { modes: 'daily, quick' }, { levels: 'adventure' }],
};
const DATES = ['2026-12-24', '2026-12-25', '2026-12-26', '2027-12-25', '2025-12-25'];

const movesOf = (record) => (record ? readRecord(record).actions.slice(0, -1) : []);
const worthOf = ({ banked, record }) => banked + (record ? Game.from(record).score : 0);

/** By key and slot, the stored run that was played last. */
function runsIn(store) {
  return new Map(
    [...store].flatMap(([key, text]) =>
      JSON.parse(text)
        .rounds.reverse()
        .map((run) => [`${key} ${run.options}`, run]),
    ),
  );
}

const statusOf = ({ record }) => record && Game.from(record).status;
/** For each pair of a lesson: twice its mistakes, plus 1 if it is learnt. */
const marksOf = ({ lesson }) =>
  (lesson?.marks.match(/../g) ?? []).map((mark) => parseInt(mark, 36));
const keepsMarks = (before, after) =>
  marksOf(before).every(
    (mark, at) => marksOf(after)[at] >= mark && marksOf(after)[at] % 2 >= mark % 2,
  );

/** Whether a run has had its result, and has no round to go on to. */
function isSpent(run, { days = [] }, today) {
  const isOfADay = /^\d{4}-/.test(run.seed) && !run.lesson && run.family !== 'adventure';
  const isReplay = run.round === 1 && days.some(({ date }) => date === run.seed);
  if (isOfADay && run.seed !== today) return isReplay || statusOf(run) === 'won';
  return /^(quick|daily)/.test(run.family) && statusOf(run) === 'won';
}

function isLaterState(before, after) {
  if (!keepsMarks(before, after)) return false;
  // A lesson that comes back from other rules is judged by its marks, and not by its score.
  if (before.lesson && before.isAside) return true;
  if (after.round > before.round) return after.banked >= worthOf(before);
  const [old, moves] = [before, after].map(({ record }) => movesOf(record));
  const goesOn =
    !before.record ||
    (after.seed === before.seed &&
      after.record &&
      old.every((move, at) => move.at === moves[at]?.at));
  return after.round === before.round && after.banked === before.banked && goesOn;
}

/** Whether the player had this very run in front of them. */
function isOnScreen(run, shown) {
  return (
    shown.round === run.round &&
    shown.banked === run.banked &&
    (!run.record || worthOf(run) === shown.worth)
  );
}

function screenOf({ player }) {
  const { round, run: checkpoint } = player.position;
  const { plan } = player;
  const worth = round?.score ?? (checkpoint ? worthOf(checkpoint) : 0);
  return { round: plan.round, banked: (round ?? checkpoint)?.banked ?? 0, worth };
}

function friendsRecord(rules, level, date) {
  const friend = newSession(rules);
  friend.world.date = date;
  for (let round = 0; round < level; round++) {
    friend.run('choose', { choices: { difficulty: 'easy' } });
    friend.run('start');
    friend.win();
  }
  return friend.player.position.round.game.record;
}

const keepsPlace = ({ session: { view } }) => view.setup.levels || view.setup.lessonPairs;

/** Each returns true if it is the player's choice to give something up. */
const STEPS = {
  start(tab) {
    const isRestart = tab.session.isInRound;
    // The player says no to any question.
    if (!tab.session.stake('start')) tab.run('start', { byPlayer: true });
    return isRestart && 'round';
  },
  confirmedStart: (tab) => tab.run('start', { byPlayer: true }) && 'run',
  resume: (tab) => void tab.run('resume'),
  pause: (tab) => void tab.run('pause'),
  tick(tab) {
    tab.world.seconds += 0.01;
    tab.run('tick');
  },
  match: (tab) => void (tab.session.isLive && tab.match()),
  win: (tab) => void (tab.session.isLive && tab.win()),
  hint: (tab) => void tab.run('hint'),
  look: (tab) => void tab.run('look'),
  back: (tab) => void (tab.summary().canGoBack && tab.run('back')),
  giveUp: (tab) => tab.run('give-up') && (keepsPlace(tab) ? 'round' : 'run'),
  exit(tab) {
    const choice = keepsPlace(tab) ? 'round' : 'run';
    tab.run('exit', { byPlayer: true });
    return choice;
  },
  choose(tab, pick) {
    const mode = ['quick', 'adventure', 'daily'][pick % 3];
    tab.run('choose', { choices: { mode, difficulty: 'easy', gravity: pick > 5 } });
  },
  key: (tab, pick) =>
    void tab.configure((tab.settings = { ...tab.settings, storageKey: 'ab'[pick % 2] })),
  rules(tab, pick, rules) {
    tab.configure(
      (tab.settings = { ...rules[pick % rules.length], storageKey: tab.settings.storageKey }),
    );
  },
  link(tab, pick) {
    const challenge = challengeFor(
      tab.player.position.owners,
      friendsRecord({ ...tab.settings, storageKey: undefined }, 1 + (pick % 2), tab.world.date),
    );
    if (challenge) tab.run('invite', { challenge });
  },
};

const often = ['start', 'start', 'win', 'win', 'match', 'resume'];
const anyStep = fc.tuple(
  fc.nat(2),
  fc.constantFrom(...Object.keys(STEPS), ...often, 'reload', 'date', 'oldSave'),
  fc.nat(11),
);

function holdsTo(rules, numRuns) {
  const seen = { caughtUp: 0, later: 0, chosen: 0, restored: 0 };
  const property = fc.property(fc.array(anyStep, { minLength: 40, maxLength: 60 }), (steps) => {
    const store = new Map();
    const history = [];
    let today = DATES[1];
    const open = (settings) => {
      const tab = Object.assign(newSession({}, store), { settings });
      tab.world.date = today;
      tab.configure(settings);
      return tab;
    };
    const tabs = [0, 1, 2].map(() => open({ ...rules[0], storageKey: 'a' }));
    for (const [index, name, pick] of steps) {
      const tab = tabs[index];
      const [texts, before, shown] = [new Map(store), runsIn(store), screenOf(tab)];
      const wasStale = tab.player.isStale;
      history.push(texts);
      if (name === 'date') {
        today = DATES[pick % DATES.length];
        for (const { world } of tabs) world.date = today;
        continue;
      }
      if (name === 'oldSave') {
        const text = history[(pick * 7) % history.length].get(
          `lian-lian-kan:${tab.settings.storageKey}`,
        );
        if (text) assert.equal(tab.run('import', { text }).acted, true);
        assert.deepEqual(store, texts, 'an older save changes nothing');
        continue;
      }
      if (name === 'reload') {
        tabs[index] = open(tab.settings);
        assert.deepEqual(store, texts, 'opening a page stores nothing');
        const own = before.get(
          `lian-lian-kan:${tab.settings.storageKey} ${tabs[index].player.position.setup.key}`,
        );
        const save = JSON.parse(store.get(`lian-lian-kan:${tab.settings.storageKey}`) ?? '{}');
        if (!own || tabs[index].summary().kind === 'chooser' || isSpent(own, save, today)) continue;
        // A run that went on under other rules comes back as far as it has got there.
        const { score, plan } = tabs[index].session.view;
        if (own.isAside && own.lesson && tabs[index].player.position.upset) {
          const { bookmark } = tabs[index].player.course.result;
          const isShown = ({ isAside, lesson }) => !isAside && bookmark.includes(lesson.marks);
          assert.ok(save.rounds.some(isShown));
        } else if (own.isAside && plan.round > own.round) {
          const later = save.rounds.find((run) => run.family === own.family && !run.isAside);
          const isWon = later.record && Game.from(later.record).status === 'won';
          assert.ok(score >= worthOf(own));
          assert.equal(score, isWon ? worthOf(later) : later.banked);
        } else assert.equal(score, worthOf(own));
        seen.restored++;
        continue;
      }
      const choice = STEPS[name](tab, pick, rules);
      if (wasStale && !tab.player.isStale) seen.caughtUp++;
      const after = runsIn(store);
      for (const [slot, run] of before) {
        const now = after.get(slot);
        const isFinishedChallenge = slot.includes('/') && ['win', 'match'].includes(name) && !now;
        const isTriedAgain = slot.includes('/') && statusOf(run) === 'won';
        if (
          isFinishedChallenge ||
          isTriedAgain ||
          isSpent(run, JSON.parse(texts.get(slot.split(' ')[0])), today)
        )
          continue;
        if (now && isLaterState(run, now)) {
          seen.later++;
          continue;
        }
        assert.ok(choice && isOnScreen(run, shown), `${name} lost ${JSON.stringify(run)}`);
        if (choice === 'round' && keepsPlace(tab) && !slot.includes('/')) {
          assert.ok((now?.banked ?? 0) >= run.banked, `${name} lost a banked score`);
          assert.ok(keepsMarks(run, now ?? {}), `${name} lost marks`);
        } else if (choice === 'round') assert.equal(slot.includes('/') ? 0 : run.banked, 0);
        seen.chosen++;
      }
      for (const [key, text] of texts) {
        const [old, save] = [text, store.get(key)].map((each) => JSON.parse(each));
        for (const [mode, { score = 0, stars }] of Object.entries({
          best: old.best,
          ...old.modes,
        })) {
          const best = save.modes[mode] ?? save.best;
          assert.ok((best.score ?? 0) >= score);
          assert.ok(stars.every((count, level) => best.stars[level] >= count));
        }
        for (const day of old.days ?? [])
          assert.deepEqual(
            save.days.find(({ date }) => date === day.date),
            day,
          );
      }
    }
  });
  fc.assert(property, { seed: 20261225, numRuns, endOnFailure: true });
  for (const [what, count] of Object.entries(seen)) assert.ok(count > 20, `only ${count} ${what}`);
}

for (const [kind, rules] of Object.entries(KINDS)) {
  test(`in ${kind}, what is stored gives way only to its later state, or to an informed choice`, () =>
    holdsTo(rules, 60));
}
