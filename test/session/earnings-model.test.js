import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { challengeFor } from '../../src/plans/challenge.ts';
import { browser } from '../support/devices.js';
import { wordPairs } from '../support/settings.js';

// Two devices with two tabs each play at random. Beside them, each device has a plain list of what
// it has seen earned, and an import copies that list. A page opened afresh must agree with it.

const LEVELS = Array(40).fill({ rows: 1, columns: 4 });
const LESSON = { lesson: true, tiles: wordPairs(40), kinds: 2 };
const DAILY = { seed: 'daily', rows: 1, columns: 4 };
const DATES = ['2026-12-24', '2026-12-25', '2026-12-26', '2026-12-27'];

const wins = (facts) => facts.filter(({ isWon }) => isWon);
const best = (facts, level, name) =>
  Math.max(0, ...wins(facts).flatMap((fact) => (fact.level === level ? fact[name] : [])));
const levelsIn = (facts) => [...new Set(wins(facts).map(({ level }) => level))];

function assertStars(page, facts) {
  const { stars } = page.summary();
  assert.deepEqual(
    stars,
    stars.map((_, at) => best(facts, at + 1, 'stars')),
  );
}

/** By game: the rules that its owner goes between, and what a returning player has. */
const GAMES = {
  'a campaign': {
    steps: ['dawdle'],
    rules: [{ levels: LEVELS }, { levels: LEVELS, hints: 5 }],
    check(page, facts) {
      assertStars(page, facts);
      const reached = Math.max(0, ...levelsIn(facts));
      const { round, game } = { ...page.player.plan, ...page.session.round };
      assert.equal(round + (game?.status === 'won'), reached + 1, 'the level');
    },
  },
  'the adventure': {
    rules: [{ levels: 'adventure' }, { levels: 'adventure', allowUntimed: false }],
    steps: ['replay', 'replay', 'challenge'],
    check(page, facts) {
      assertStars(page, facts);
      const total = levelsIn(facts).reduce((sum, level) => sum + best(facts, level, 'score'), 0);
      assert.ok((page.player.file.save.modes.adventure?.score ?? 0) <= total, 'each level once');
    },
  },
  'a plain game': {
    rules: [
      { rows: 1, columns: 4 },
      { rows: 1, columns: 4, hints: 5 },
      { rows: 2, columns: 2 },
    ],
    steps: ['challenge'],
    check() {},
  },
  'the daily puzzle': {
    rules: [DAILY, { ...DAILY, hints: 5 }],
    steps: ['tomorrow'],
    check(page, facts) {
      const days = facts.filter(({ day }) => day);
      assert.deepEqual(
        page.player.file.save.days.map(({ date, isWon }) => [date, isWon]),
        DATES.filter((date) => days.some(({ day }) => day === date)).map((date) => [
          date,
          wins(days).some(({ day }) => day === date),
        ]),
      );
    },
  },
  'a lesson': {
    rules: [LESSON, { ...LESSON, hints: 1 }, { ...LESSON, tiles: wordPairs(44) }],
    check(page, facts, settings) {
      const learnt = facts.flatMap(({ pair }) => (pair < settings.tiles.length ? pair : []));
      assert.equal(page.player.course.result.done, new Set(learnt).size);
    },
  },
};

function friendsChallenge(tab, date) {
  const friend = browser().open(tab.settings, date).play('all');
  return challengeFor(tab.player.position.owners, friend.session.round.game.record);
}

class Device {
  browser = browser();
  facts = new Set();
  #boards = new Set();

  constructor(world, settings) {
    this.world = world;
    this.tabs = [this.open(settings), this.open(settings)];
  }

  open(settings) {
    return { ...this.browser.open(settings, this.world.date), settings };
  }

  /** Notes what a tab's events say was earned. */
  note(tab, events) {
    const { round, summary } = tab.session.view;
    for (const event of events) {
      if (event.type === 'removed' && round.plan.isLesson)
        this.facts.add({ pair: round.plan.entries[Math.abs(event.faces[0]) - 1].index });
      if (event.type !== 'ended') continue;
      const { seed, round: level } = round.plan;
      const isWon = event.status === 'won';
      const day = DATES.includes(seed) && level === 1 ? seed : undefined;
      const isPractice = day && [...this.facts].some((fact) => fact.day === day);
      if (isPractice || (summary.friend && !isWon)) continue;
      const board = `${seed} ${level} ${round.game.options.hints}`;
      if (!summary.friend && !DATES.includes(seed)) assert.ok(!this.#boards.has(board), 'twice');
      this.#boards.add(board);
      const { score } = round.game;
      this.facts.add({ isRound: true, isWon, level, day, score, stars: event.stars });
    }
  }
}

const STEPS = {
  play(tab) {
    const { status } = tab.session;
    if (status !== 'playing') tab.run(status === 'paused' ? 'resume' : 'start');
  },
  match: (tab, device) => tab.session.isLive && device.note(tab, tab.match()),
  win(tab, device, pick) {
    STEPS.play(tab);
    tab.world.seconds += pick / 2;
    if (tab.session.isLive) device.note(tab, tab.win());
  },
  /** Many writes, and no points. */
  dawdle(tab) {
    STEPS.play(tab);
    for (let tick = 0; tick < 40; tick++) {
      tab.world.seconds += 0.001;
      tab.run('tick');
    }
  },
  giveUp: (tab, device) => device.note(tab, tab.run('give-up').events),
  exit: (tab) => tab.press('exit'),
  replay(tab, device, pick) {
    if (tab.session.status !== 'won') return;
    tab.run('intend', { intent: 1 + (pick % tab.player.plan.round) });
    tab.run('start');
  },
  challenge: (tab, device) =>
    tab.run('invite', { challenge: friendsChallenge(tab, device.world.date) }),
};

function holds({ rules, steps = [], check }) {
  const names = [
    'play',
    'match',
    'win',
    'win',
    'win',
    'giveUp',
    'exit',
    'reload',
    'rules',
    'import',
    'import',
  ];
  const anyStep = fc.tuple(fc.nat(1), fc.nat(1), fc.constantFrom(...names, ...steps), fc.nat(11));
  let met = 0;
  const property = fc.property(fc.array(anyStep, { minLength: 30, maxLength: 40 }), (sequence) => {
    const world = { date: DATES[0] };
    const devices = [0, 1].map(() => new Device(world, rules[0]));
    const sent = [];
    for (const [which, index, name, pick] of sequence) {
      const device = devices[which];
      const tab = device.tabs[index];
      if (name === 'reload') device.tabs[index] = device.open(tab.settings);
      else if (name === 'rules') {
        tab.settings = rules[pick % rules.length];
        if (pick > 5) device.tabs[index] = device.open(tab.settings);
        else tab.configure({ ...tab.settings, storageKey: 'k' });
      } else if (name === 'tomorrow') {
        world.date = DATES[DATES.indexOf(world.date) + 1] ?? world.date;
        for (const each of devices.flatMap(({ tabs }) => tabs)) each.world.date = world.date;
      } else if (name === 'import') {
        const { text, facts } = sent.at(pick % 2 ? -1 : pick % (sent.length || 1)) ?? {};
        if (text) assert.ok(tab.run('import', { text }).acted);
        met += facts?.some((fact) => !device.facts.has(fact)) ?? 0;
        for (const fact of facts ?? []) device.facts.add(fact);
      } else STEPS[name](tab, device, pick);

      const [facts, settings] = [[...device.facts], rules[pick % rules.length]];
      const page = device.open(settings);
      const { best, modes } = page.player.file.save;
      const { played = 0, won = 0 } = modes.adventure ?? best;
      const rounds = facts.filter(({ isRound }) => isRound);
      assert.deepEqual([played, won], [rounds.length, wins(rounds).length], 'played and won');
      check(page, facts, settings);
      sent.push({ text: page.session.exportSave(), facts });
    }
  });
  fc.assert(property, {
    seed: 20261229,
    numRuns: Number(process.env.RUNS ?? 20),
    endOnFailure: true,
  });
  assert.ok(met > 10, `the devices had news for each other only ${met} times`);
}

for (const [name, game] of Object.entries(GAMES))
  test(`in ${name}, a player has just what they have earned, on any tab or device`, () =>
    holds(game));
