// Where two tabs, two devices or two editions meet.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { browser, send, standing } from '../support/devices.js';
import { wordPairs } from '../support/settings.js';

const DAILY = { seed: 'daily', rows: 2, columns: 6 };
const LEVELS = { levels: [...Array(9)].map(() => ({ rows: 1, columns: 4 })) };
const PLAIN = { rows: 2, columns: 4 };

const devices = (settings) => [browser().open(settings), browser().open(settings)];
const countsOf = (tab) => [tab.summary().best.played, tab.summary().best.won];
const resultOf = (tab) => tab.player.course.result;

function finish(tab) {
  while (!tab.summary().isOver) tab.play('all');
  return tab;
}

describe('saves on two devices', () => {
  test('the other goes on where one left off, and an older save changes nothing', () => {
    const [phone, laptop] = devices(LEVELS);
    const older = phone.play('all').play(1).session.exportSave();
    const { events } = laptop.run('import', { text: older });
    assert.deepEqual(
      [standing(laptop), events.some(({ type }) => type === 'saved')],
      [['paused', 2, 300], false],
    );
    laptop.run('choose', { choices: { sound: true } });
    laptop.run('exit');
    const before = laptop.session.exportSave();
    assert.equal(laptop.run('import', { text: older }).acted, true);
    assert.deepEqual([laptop.session.exportSave(), laptop.session.status], [before, 'ready']);
    send(laptop, phone);
    assert.deepEqual(
      [standing(phone), phone.player.position.choices],
      [['ready', 2, 0], { sound: true }],
    );
  });

  test('a board in play that gives way to the other’s says so', () => {
    const [phone, laptop] = devices(LEVELS);
    const { events } = send(phone.play('all').play('all'), laptop.play(1));
    assert.deepEqual([laptop.session.status, events.at(-1).notice], ['won', 'caughtUp']);
  });

  test('of runs that went their own ways, the further stands on both', () => {
    const [phone, laptop] = devices(LEVELS);
    send(phone.play('all'), laptop);
    phone.play('all').play('all');
    laptop.play(1).press('give-up');
    send(laptop, phone);
    send(phone, laptop);
    assert.deepEqual(
      [standing(phone), standing(laptop)],
      [
        ['won', 3, 600],
        ['won', 3, 600],
      ],
    );
  });

  test('what each has learnt counts, and Start over is not undone', () => {
    const [phone, laptop] = devices({ lesson: true, tiles: wordPairs(30) });
    const learnt = [phone, laptop].flatMap((tab) =>
      tab.play('all').player.plan.entries.map(({ index }) => index),
    );
    send(phone, laptop);
    assert.equal(laptop.player.course.result.done, new Set(learnt).size);
    laptop.press('start', 'start-over');
    send(phone, laptop);
    assert.equal(laptop.player.course.result.done, 0);
  });

  test('days won on either make one streak', () => {
    const [phone, laptop] = [browser(), browser()];
    const first = phone.open(DAILY, '2026-12-24').play('all');
    const second = laptop.open(DAILY).play('all');
    send(first, second);
    assert.equal(second.summary().streak, 2);
  });

  test('rounds played on each add up, once', () => {
    const [phone, laptop] = devices(PLAIN);
    for (let round = 0; round < 4; round++) phone.play(0).run('give-up');
    laptop.play('all').play('all').play('all');
    for (const [from, to] of [
      [phone, laptop],
      [phone, laptop],
      [laptop, phone],
    ]) {
      send(from, to);
      assert.deepEqual(countsOf(to), [7, 3]);
    }
  });

  test('of two runs with one score, the same stands on both, and the other is next', () => {
    const [phone, laptop] = devices(PLAIN).map((tab) => tab.play(1));
    const seeds = [phone, laptop].map(({ player }) => player.plan.seed);
    const texts = [phone, laptop].map(({ session }) => session.exportSave());
    phone.run('import', { text: texts[1] });
    laptop.run('import', { text: texts[0] });
    const first = phone.player.plan.seed;
    assert.deepEqual([laptop.player.plan.seed, standing(laptop)[2]], [first, 100]);
    assert.equal(phone.session.exportSave(), laptop.session.exportSave());
    phone.play(1).press('exit');
    assert.deepEqual([first, phone.play(0).player.plan.seed].sort(), seeds.sort());
  });

  test('a run that has lost does not come back when the winner is restarted', () => {
    const [phone, laptop] = [browser(), browser()];
    const tab = phone.open(PLAIN).play(3);
    send(laptop.open(PLAIN).play(2), tab);
    tab.run('start');
    assert.deepEqual(standing(phone.open(PLAIN)), ['paused', 1, 0]);
  });

  for (const isStored of [true, false]) {
    test(`an old save changes nothing after 260 visits ${isStored ? 'of one device' : 'that store nothing'}`, () => {
      const phone = browser();
      const settings = { rows: 1, columns: 2 };
      const old = phone.open(settings).play('all').play('all').session.exportSave();
      let [tab, text] = [undefined, old];
      for (let visit = 0; visit < 260; visit++) {
        tab = (isStored ? phone : browser()).open(settings);
        tab.run('import', { text });
        tab.run('exit');
        text = tab.play('all').session.exportSave();
      }
      tab.run('import', { text: old });
      assert.equal(tab.session.exportSave(), text);
      assert.deepEqual(
        [standing(tab), countsOf(tab)],
        [
          ['won', 1, 100],
          [262, 262],
        ],
      );
      assert.equal(Object.keys(JSON.parse(text).writes).length, isStored ? 1 : 200);
    });
  }

  for (const pairs of [0, 2, 6]) {
    test(`a finished result stands against a lesson with a hint and ${pairs} pairs`, () => {
      const [phone, laptop] = devices({ lesson: true, tiles: wordPairs(12) });
      const result = resultOf(finish(phone));
      laptop.play(0).run('hint');
      for (let pair = 0; pair < pairs; pair++) laptop.match();
      send(laptop, phone);
      send(phone, laptop);
      assert.deepEqual([resultOf(phone), resultOf(laptop)], [result, result]);
    });
  }

  test('a finished result outlives Start over on a device that never saw it', () => {
    const [phone, laptop] = devices({ lesson: true, tiles: wordPairs(12) });
    const result = resultOf(finish(phone));
    laptop.play('all').press('start', 'start-over');
    send(phone, laptop);
    assert.deepEqual(resultOf(laptop), result);
  });
});

describe('two tabs', () => {
  test('under old and new rules go on at the level that either has reached', () => {
    const { open } = browser();
    const old = open(LEVELS).play('all');
    open({ ...LEVELS, hints: 5 }).play(1);
    old.play('all').play('all').play(1);
    const tab = open({ ...LEVELS, hints: 5 });
    assert.deepEqual([standing(tab), tab.session.view.upset], [['ready', 4, 600], 'rulesChanged']);
  });

  for (const ending of [['win'], ['win', 'exit'], ['give-up'], ['win', 'start']]) {
    test(`count a board once that both show, after ${ending.join(' and ')} in one`, () => {
      const { open } = browser();
      const first = open(PLAIN).play(3);
      const second = open(PLAIN);
      for (const step of ending) (step === 'win' ? first.win : first.run)(step);
      const { seed } = second.player.plan;
      second.run('resume');
      const { round } = second.session;
      assert.ok(!second.session.isLive || round.plan.round === 2 || round.plan.seed !== seed);
      second.world.seconds += 1;
      second.run('tick');
      assert.equal(countsOf(open(PLAIN))[0], 1);
    });
  }

  test('show the latest game when one comes back to the front', () => {
    const { open } = browser();
    const first = open(PLAIN).play(1);
    first.run('pause');
    open(PLAIN).play('all');
    first.run('look');
    assert.deepEqual(standing(first), ['won', 1, 400]);
  });

  test('store nothing by opening a save, even of an earlier release', () => {
    const text = '{"version":1,"choices":{},"best":{"stars":[3]},"rounds":[]}';
    const { open, store } = browser(new Map([['lian-lian-kan:k', text]]));
    open(LEVELS).session.exportSave();
    assert.deepEqual([...store.values()], [text]);
  });
});

describe('two editions of a lesson', () => {
  const first = { lesson: true, tiles: wordPairs(18) };
  const corrected = { lesson: true, tiles: [...wordPairs(18), ['new', '新']] };
  const learnt = (tab) => resultOf(tab).done;

  test('share what is learnt under either, also while both are open', () => {
    const { open } = browser();
    const old = open(first).play('all');
    const later = open(corrected).play('all');
    const isNew = later.player.plan.entries.some(({ index }) => index === 18);
    assert.ok(learnt(later) >= 10);
    assert.equal(learnt(open(first)), learnt(later) - isNew);
    finish(old);
    assert.equal(learnt(open(corrected)), 18 + isNew);
  });

  test('both start over', () => {
    const { open } = browser();
    finish(open(first));
    open(corrected).press('start', 'start-over');
    assert.deepEqual([learnt(open(first)), learnt(open(corrected))], [0, 0]);
  });

  test('are one lesson under one lesson-id, however little they have in common', () => {
    const other = { lesson: true, tiles: [...wordPairs(2), ['a', 'b']] };
    const learntIn = (lessonId) => {
      const { open } = browser();
      finish(open({ ...first, lessonId }));
      return learnt(open({ ...other, lessonId }));
    };
    assert.deepEqual([learntIn('week 1'), learntIn(undefined)], [2, 0]);
  });

  test("do not follow a pupil from a result screen to the next one's key", () => {
    const tab = browser().open(first).play('all');
    tab.configure({ ...corrected, storageKey: 'next' });
    assert.equal(learnt(tab.play(0)), 0);
  });
});
