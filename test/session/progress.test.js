import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { saves } from '../fixtures/saves-2-additions.js';
import { browser, send, standing } from '../support/devices.js';
import { wordPairs } from '../support/settings.js';

const NAME = 'lian-lian-kan:k';
const DAILY = { seed: 'daily', rows: 2, columns: 6 };
const LEVELS = { levels: [...Array(9)].map(() => ({ rows: 1, columns: 4 })) };

describe('a change of the rules', () => {
  test('that is taken back keeps what a pupil has learnt since, with their mistakes', () => {
    const { open } = browser();
    const lesson = { lesson: true, tiles: wordPairs(12) };
    open(lesson).play(1);
    const later = open({ ...lesson, hints: 1 }).play(0);
    later.run('hint');
    later.win();
    const { result } = later.player.course;
    assert.deepEqual([result.done > 3, result.missed.length], [true, 1]);
    assert.deepEqual(open(lesson).player.course.result, result);
    const furthest = open(lesson).play(2).player.course.result;
    assert.deepEqual(open({ ...lesson, hints: 1 }).player.course.result, furthest);
  });

  for (const [before, after, pairs] of [
    [{}, { hints: 5 }, 18],
    [{}, { rows: 6 }, 18],
    [{ seed: 'daily' }, { seed: 'daily', hints: 5 }, 18],
    [{ levels: true }, { modes: true }, 1],
    [{ modes: 'shisen, quick' }, { modes: 'quick' }, 1],
  ]) {
    test(`from ${JSON.stringify(before)} to ${JSON.stringify(after)} is told once`, () => {
      const { open } = browser();
      open(before).play(pairs);
      const tab = open(after);
      assert.equal(tab.player.position.upset, 'roundGone');
      tab.play(0).run('give-up');
      assert.equal(open(after).player.position.upset, undefined);
      assert.equal(open(before).player.position.upset, undefined);
    });
  }

  test('to modes, made on a result screen, starts the first mode', () => {
    const tab = browser().open(LEVELS).play('all');
    tab.configure({ modes: 'shisen', storageKey: 'k' });
    tab.run('start');
    assert.deepEqual([tab.player.position.mode, tab.summary().kind], ['shisen', 'plain']);
  });
});

describe('a save', () => {
  test('that an older page has set aside as newer is taken back, and no copy stays', () => {
    const { open, store } = browser();
    for (const level of [2, 3]) {
      open(LEVELS).play('all');
      store.set('lian-lian-kan-kept-1:k', store.get(NAME));
      store.set(NAME, '{"version":1,"choices":{"sound":true},"best":{"stars":[]},"rounds":[]}');
      const tab = open(LEVELS);
      assert.deepEqual(standing(tab), ['won', level - 1, 200 * (level - 1)]);
      assert.deepEqual([[...store.keys()], tab.player.position.choices], [[NAME], { sound: true }]);
    }
  });

  for (const [settings, damage] of [
    [{ lesson: true, tiles: wordPairs(8) }, (run) => (run.lesson.entries[0] = 999)],
    [{ lesson: true, tiles: wordPairs(8) }, (run) => (run.lesson.slipped = [999])],
    [{ lesson: true, tiles: wordPairs(8) }, (run) => (run.lesson.practice = [999])],
    [{ lesson: true, tiles: wordPairs(8) }, (run) => delete run.lesson.slipped],
    [{ lesson: true, tiles: wordPairs(8) }, (run) => delete run.lesson],
    [{ levels: 'adventure' }, (run) => Object.assign(run, { round: 61, record: undefined })],
    [{ modes: 'adventure' }, (run) => Object.assign(run, { round: 61, record: undefined })],
    [{ tiles: 'a, b, c' }, (run) => Object.assign(run, { round: 2 ** 50, record: undefined })],
  ]) {
    test(`that does not fit its game is set aside once: ${damage}`, () => {
      const { open, store } = browser();
      open(settings).play(1);
      const save = JSON.parse(store.get(NAME));
      damage(save.rounds[0]);
      store.set(NAME, JSON.stringify(save));
      const tab = open(settings);
      assert.deepEqual([tab.told, ...standing(tab)], [['badSave'], 'ready', 1, 0]);
      assert.deepEqual([open(settings).told, store.size], [[], 2]);
      assert.equal(tab.play('all').session.status, 'won');
    });
  }
});

describe('the daily puzzle', () => {
  test('counts each day, after a clock that was a year ahead or behind', () => {
    const { open } = browser();
    const dates = ['2026-12-24', '2027-12-25', '2026-12-25', '2025-12-26', '2026-12-26'];
    const streaks = dates.map((date) => open(DAILY, date).play('all').summary());
    assert.deepEqual(
      streaks.map(({ result, streak }) => [result.date, streak]),
      dates.map((date, day) => [date, [1, 1, 2, 1, 3][day]]),
    );
  });

  test("that was finished gives way to today's when the tab is looked at", () => {
    const tab = browser().open(DAILY).play('all');
    assert.equal(tab.run('look').acted, false);
    tab.world.date = '2026-12-26';
    tab.run('look');
    assert.deepEqual([tab.session.status, tab.player.plan.seed], ['ready', '2026-12-26']);
  });

  test('that is restarted after midnight is the same board, and keeps the streak', () => {
    const { open } = browser();
    open(DAILY, '2026-12-24').play('all');
    const tab = open(DAILY).play(1);
    tab.world.date = '2026-12-26';
    assert.deepEqual(tab.session.stake('start', 'today'), { score: 0, dayStreak: 1 });
    tab.press('start');
    tab.win();
    assert.deepEqual([tab.player.plan.seed, tab.summary().streak], ['2026-12-25', 2]);
  });

  for (const settings of [DAILY, { modes: 'daily' }]) {
    test(`of three days ago is one press from today's, with ${Object.keys(settings)[0]}`, () => {
      const { open } = browser();
      const old = open(settings, '2026-12-22').play(5);
      if (settings.modes) old.press('exit');
      const tab = open(settings);
      tab.run('choose', { choices: { mode: 'daily' } });
      assert.deepEqual(
        [tab.summary().isToday, tab.session.stake('start', 'today')],
        [false, undefined],
      );
      tab.press('start', 'today');
      assert.deepEqual([tab.session.status, tab.player.plan.seed], ['playing', '2026-12-25']);
    });
  }

  test("is not lost by losing a friend's link to it", () => {
    const { open } = browser();
    open(DAILY, '2026-12-24').play('all');
    const tab = open(DAILY);
    tab.invite(browser().open(DAILY).play('all'));
    tab.play(1);
    assert.equal(tab.session.stake('give-up'), undefined);
    tab.press('give-up');
    tab.press('exit');
    const { result, streak } = tab.play('all').summary();
    assert.deepEqual([result.isWon, streak], [true, 2]);
  });

  test(" that is won after midnight leads on to today's by name", () => {
    const tab = browser().open(DAILY).play(1);
    tab.world.date = '2026-12-26';
    tab.win();
    assert.equal(tab.summary().startLabel, 'todaysPuzzle');
  });

  test("'s seed does not end a lesson or a campaign overnight", () => {
    for (const settings of [LEVELS, { lesson: true, tiles: wordPairs(12) }]) {
      const { open } = browser();
      const before = standing(open({ ...settings, seed: 'daily' }).play('all'));
      const tab = open({ ...settings, seed: 'daily' }, '2026-12-26').play(0);
      assert.deepEqual(standing(tab), ['playing', 2, before[2]]);
    }
  });
});

describe("a friend's link", () => {
  test("can be turned down, for the player's own round", () => {
    const tab = browser().open(LEVELS).play('all').play(1);
    tab.invite(browser().open(LEVELS).play('all'));
    assert.equal(tab.summary().canGoBack, true);
    tab.run('back');
    assert.deepEqual(standing(tab), ['paused', 2, 300]);
  });

  test('to a later level opens each level that it gives stars, and the next', () => {
    const adventure = { levels: 'adventure' };
    const tab = browser().open(adventure);
    tab.invite(browser().open(adventure).play('all').play('all').play('all').play('all'));
    tab.play('all').play('all').press('exit');
    const { stars, open } = tab.summary();
    assert.deepEqual(stars.slice(0, 7).map(Boolean), [
      false,
      false,
      false,
      true,
      true,
      false,
      false,
    ]);
    assert.deepEqual(open.slice(0, 7), [true, false, false, true, true, true, false]);
  });

  test('that was won leaves no Continue on the list of modes', () => {
    const { open } = browser();
    const tab = open({ modes: true });
    tab.invite(browser().open({ modes: true }).play('all', { mode: 'quick', difficulty: 'easy' }));
    tab.play('all');
    assert.deepEqual(open({ modes: true }).summary().unfinished, []);
  });
});

describe('modes', () => {
  test('Continue leads to a round, and the sizes that hold one are known', () => {
    const tab = browser().open({ modes: true });
    for (const difficulty of ['normal', 'hard'])
      tab.play(1, { mode: 'quick', difficulty }).press('exit');
    tab.play('all', { mode: 'quick', difficulty: 'easy' }).press('exit');
    tab.run('choose', { choices: { mode: 'quick' } });
    const { startLabel, difficulty, unfinished } = tab.summary();
    assert.deepEqual(
      [startLabel, difficulty, unfinished.map((held) => held.difficulty)],
      ['resume', 'hard', ['hard', 'normal']],
    );
  });

  test('a start screen shows the clock of the round that Continue goes on with', () => {
    const tab = browser().open({ modes: true }).play(1, { mode: 'daily' });
    tab.press('exit');
    tab.run('choose', { choices: { mode: 'daily', untimed: true } });
    const { plan, resumed } = tab.session.view;
    assert.deepEqual([plan.rules.timeLimit, resumed.game.timeLeft], [180, 179]);
  });

  test('a level that was left at its card shows the card again', () => {
    const tab = browser().open({ modes: 'adventure' });
    tab.press('start');
    tab.press('exit');
    tab.press('start', 1);
    assert.deepEqual([tab.session.view.isBriefing, tab.session.isClockRunning], [true, false]);
  });

  test('Restart counts as Give up, and both ask', () => {
    const tab = browser().open({ modes: 'shisen' }).play('all').play(20);
    for (const press of ['start', 'give-up'])
      assert.deepEqual(tab.session.stake(press), { score: 2000 });
    tab.press('start');
    tab.press('start');
    const { played, won, streak } = tab.summary().best;
    assert.deepEqual([played, won, streak], [2, 1, 0]);
  });
});

test('each level has a best of its own', () => {
  const tab = browser().open({ levels: 'adventure' });
  const winIn = (level, seconds) => {
    tab.run('intend', { intent: level });
    tab.run('start');
    tab.world.seconds += seconds;
    tab.win();
    const { isNewBest, best } = tab.summary();
    const isBest = best.score === tab.session.round.game.score;
    tab.press('exit');
    return [isNewBest, isBest];
  };
  assert.deepEqual(
    [winIn(1, 20), winIn(2, 20), winIn(1, 30), winIn(1, 10)],
    [
      [false, true],
      [false, true],
      [false, false],
      [true, true],
    ],
  );
});

test('the score is 0 after exit() and on the list of modes, and is what Continue goes on with', () => {
  const lesson = browser()
    .open({ lesson: true, tiles: wordPairs(8) })
    .play('all');
  lesson.run('exit');
  assert.deepEqual([lesson.session.view.score, lesson.player.course.result.done], [0, 4]);
  const tab = browser().open({ modes: 'adventure' }).play('all').play(1);
  const { score } = tab.session.view;
  tab.press('exit');
  assert.equal(tab.session.view.score, score);
  tab.run('back');
  assert.equal(tab.session.view.score, 0);
});

test('Restart in a stale tab asks nothing, and catches up', () => {
  const { open } = browser();
  const stale = open({ rows: 2, columns: 6 }).play('all').play(1);
  open({ rows: 2, columns: 6 }).play(2);
  assert.equal(stale.session.stake('start'), undefined);
  stale.press('start');
  assert.deepEqual(standing(stale), ['playing', 2, 900]);
});

describe('a level that is played again', () => {
  const winIn = (tab, seconds, level) => {
    if (level) tab.run('intend', { intent: level });
    tab.run('start');
    tab.world.seconds += seconds;
    tab.win();
    return tab.session.round.game.score;
  };

  test('counts once in the total and the best, with its better score', () => {
    const { open } = browser();
    const tab = open({ levels: 'adventure' });
    const first = [winIn(tab, 9), winIn(tab, 1, 1), winIn(tab, 20, 1)];
    assert.deepEqual([tab.session.view.score, new Set(first).size], [first[2], 3]);
    const second = winIn(tab, 5);
    tab.press('exit');
    winIn(open({ levels: 'adventure' }), 30, 1);
    const back = open({ levels: 'adventure' });
    const again = winIn(back, 2);
    assert.ok(again > second);
    const total = first[1] + again;
    assert.deepEqual(
      [back.session.view.score, back.player.file.save.modes.adventure.score],
      [total, total],
    );
  });

  test('counts once, though an earlier release stored its first win', () => {
    const { settings, stored } = saves.find(({ name }) => name.includes('adventure'));
    const tab = browser(new Map([[NAME, stored]])).open(settings);
    tab.press('exit');
    const score = winIn(tab, 30, 1);
    assert.equal(tab.session.view.score, score);
    tab.press('exit');
    assert.equal(tab.session.view.score, 1960);
  });
});

test("a friend's board that is cleared more slowly keeps its verdict, and can be tried again", () => {
  const friend = browser().open(LEVELS).play('all');
  const { open } = browser();
  const slow = open(LEVELS);
  slow.invite(friend);
  slow.run('start');
  slow.world.seconds += 9;
  slow.win();
  const back = open(LEVELS);
  back.invite(friend);
  const { startLabel, friend: shown } = back.summary();
  assert.deepEqual(
    [back.session.status, back.session.round.game.elapsed, shown.seconds, startLabel],
    ['won', 9, 1, 'tryAgain'],
  );
  assert.equal(back.play('all').player.plan.seed, friend.player.plan.seed);
  assert.deepEqual(standing(back.play(0)), ['playing', 2, 200]);
});

test('Exit on a win screen asks only if that drops a run', () => {
  const stakeIn = (settings) => browser().open(settings).play('all').session.stake('exit');
  assert.deepEqual(stakeIn({ rows: 1, columns: 4 }), { score: 200 });
  assert.deepEqual(stakeIn({ ...LEVELS, storageKey: undefined }), { score: 200 });
  for (const settings of [LEVELS, { modes: 'daily' }, { lesson: true, tiles: wordPairs(8) }])
    assert.equal(stakeIn(settings), undefined);
});

test('practice of the daily board is in no statistic', () => {
  const tab = browser().open({ modes: 'daily' });
  tab.run('start');
  tab.world.seconds += 30;
  tab.win();
  const { best } = tab.summary();
  tab.play(3).play('all').play(1).run('give-up');
  assert.deepEqual([tab.summary().best, tab.play('all').summary().isNewBest], [best, false]);
});

describe('the reward', () => {
  const earned = (tab) => tab.session.view.isRewardEarned;

  test('is earned by its level, and outlasts a reload, a higher level and a move to another device', () => {
    const { open } = browser();
    const tab = open({ ...LEVELS, reward: { after: 2 } });
    assert.deepEqual([earned(tab.play('all')), earned(tab.play('all'))], [false, true]);
    tab.run('exit');
    const other = browser().open({ ...LEVELS, reward: { after: 5 } });
    send(open(LEVELS), other);
    assert.equal(earned(other), true);
  });

  test('is not earned by wins from before it was offered', () => {
    const { open } = browser();
    open(LEVELS).play('all').play('all');
    assert.equal(earned(open({ ...LEVELS, reward: { after: 5 } })), false);
  });

  test('is never out of reach, nor earned in a short mode when it is meant for a long one', () => {
    const reward = { after: 30 };
    const afterWin = (settings) =>
      earned(
        browser()
          .open({ ...settings, reward })
          .play('all'),
      );
    assert.deepEqual(
      [{ levels: [{ rows: 1 }] }, { modes: 'daily' }, { modes: 'daily, adventure' }].map(afterWin),
      [true, true, false],
    );
  });

  test("is earned by a lesson's end, and outlasts Start over", () => {
    const tab = browser().open({ lesson: true, tiles: wordPairs(8), reward: {} });
    assert.deepEqual([earned(tab.play('all')), earned(tab.play('all'))], [false, true]);
    assert.equal(earned(tab.play(0)), true);
  });
});
