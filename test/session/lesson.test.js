import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verify } from '../../src/engine/index.ts';
import { newSession, typesOf } from '../support/session.js';
import { setupOf, wordPairs } from '../support/settings.js';

function lessonOf(pairs, settings, store) {
  const tab = newSession(
    { lesson: true, tiles: Array.isArray(pairs) ? pairs : wordPairs(pairs), ...settings },
    store,
  );
  const entries = () => tab.player.plan.entries.map(({ index }) => index);
  const cellOf = (entry, side) => {
    const face = (side ? -1 : 1) * (entries().indexOf(entry) + 1);
    const { faces } = tab.player.position.round;
    const row = faces.findIndex((line) => line.includes(face));
    return [row, faces[row].indexOf(face)];
  };
  return {
    ...tab,
    entries,
    cellOf,
    result: () => tab.player.course.result,
    mistake: (first, second) => tab.match([cellOf(first, 0), cellOf(second, 1)]),
    /** Plays cleanly to the end, and returns the size of each round. */
    finish() {
      const sizes = [];
      do {
        if (!tab.session.isInRound) tab.run('start');
        sizes.push(entries().length);
        tab.win();
      } while (!tab.session.view.summary.isOver);
      return sizes;
    },
  };
}

for (const [pairs, kinds, sizes] of [
  [1, undefined, [1]],
  [6, undefined, [6]],
  [7, undefined, [4, 3]],
  [13, undefined, [5, 4, 4]],
  [20, 10, [10, 10]],
  [60, 60, [60]],
]) {
  test(`${pairs} pairs make rounds of ${sizes}`, () => {
    const tab = lessonOf(pairs, { kinds });
    assert.deepEqual(tab.finish(), sizes);
    assert.deepEqual(
      { ...tab.result(), bookmark: '' },
      {
        total: pairs,
        done: pairs,
        correct: pairs,
        percent: 100,
        missed: [],
        isComplete: true,
        bookmark: '',
      },
    );
  });
}

test('a round has no clock and no paths, and its record verifies', () => {
  const tab = lessonOf(6, { timeLimit: 30, rows: 8 });
  tab.run('start');
  const { game, plan } = tab.player.position.round;
  assert.deepEqual([game.timeLeft, game.moves().length], [null, 6]);
  assert.deepEqual(typesOf(tab.win()).slice(-3), ['won', 'ended', 'complete']);
  assert.equal(verify(game.record, plan.rules).won, true);
});

test('a mistake counts against the first tile, clears the selection, and brings the pair back', () => {
  const tab = lessonOf(3);
  tab.run('start');
  tab.mistake(0, 1);
  tab.mistake(0, 2);
  assert.equal(tab.player.position.round.selected, undefined);
  assert.ok(!typesOf(tab.win()).includes('complete'));
  assert.deepEqual([tab.result().done, tab.result().isComplete], [2, false]);
  tab.run('start');
  tab.mistake(1, 2);
  assert.ok(typesOf(tab.win()).includes('complete'), 'a pair that pads the round changes nothing');
  const { correct, percent, missed } = tab.result();
  assert.deepEqual(
    [correct, percent, missed],
    [2, 67, [{ entry: 0, faces: ['word 0', '词 0'], mistakes: 2 }]],
  );
});

test('a hint and a bomb are mistakes, once each', () => {
  const tab = lessonOf(4, { bombs: 1 });
  tab.run('start');
  tab.run('pick', { cell: tab.cellOf(3, 1) });
  tab.run('bomb');
  tab.run('hint');
  tab.run('hint');
  const { round } = tab.session;
  const hinted = tab.entries()[Math.abs(round.faceAt(round.hinted[0])) - 1];
  const missed = tab.result().missed.map(({ entry, mistakes }) => [entry, mistakes]);
  assert.deepEqual(missed, [
    [hinted, 1],
    [3, 1],
  ]);
});

test('with paths on, a blocked pair is no mistake', () => {
  const tab = lessonOf(6, { paths: true, seed: 'blocked' });
  tab.run('start');
  const cells = tab.entries().map((entry) => [tab.cellOf(entry, 0), tab.cellOf(entry, 1)]);
  const [, refused] = tab.match(
    cells.find((pair) => !tab.player.position.round.game.link(...pair)),
  );
  assert.deepEqual([refused.reason, tab.result().missed], ['blocked', []]);
});

test('practice deals the missed pairs until each is clean, and leaves the result alone', () => {
  const tab = lessonOf(12);
  tab.run('start');
  const [missed, other] = tab.entries();
  tab.mistake(missed, other);
  tab.finish();
  const result = tab.result();
  tab.run('intend', { intent: 'practice' });
  tab.run('start');
  tab.mistake(
    missed,
    tab.entries().find((entry) => entry !== missed),
  );
  tab.win();
  tab.run('start');
  assert.ok(tab.entries().includes(missed));
  assert.ok(!typesOf(tab.win()).includes('complete'));
  assert.deepEqual([tab.result(), tab.session.view.summary.isOver], [result, true]);
  tab.run('start');
  assert.deepEqual([tab.result().done, tab.player.plan.round, tab.player.course.score], [0, 1, 0]);
});

test('whatever a pupil does, with reloads, the result agrees with a tally of their picks', () => {
  const acts = fc.array(
    fc.tuple(
      fc.constantFrom('wrong', 'right', 'right', 'reload', 'exit', 'give-up', 'start'),
      fc.nat(),
      fc.nat(),
    ),
    { maxLength: 60, size: 'max' },
  );
  const property = fc.property(fc.integer({ min: 2, max: 20 }), acts, (pairs, steps) => {
    const store = new Map();
    const open = () => lessonOf(pairs, { storageKey: 'k' }, store);
    const [mistakes, done, slipped] = [new Map(), new Set(), new Set()];
    let tab = open();
    for (const [act, a, b] of steps) {
      if (done.size === pairs) break;
      if (tab.session.status === 'paused') tab.run('resume');
      if (!tab.session.isInRound) slipped.clear();
      if (!tab.session.isInRound) tab.run('start');
      const left = tab.player.position.round.faces
        .flat()
        .filter((face) => face > 0)
        .map((face) => tab.entries()[face - 1]);
      const [first, second] = [left[a % left.length], left[b % left.length]];
      if (act === 'reload') tab = open();
      else if (act === 'wrong' && first !== second) {
        tab.mistake(first, second);
        slipped.add(first);
        if (!done.has(first)) mistakes.set(first, (mistakes.get(first) ?? 0) + 1);
      } else if (act === 'right' || act === 'wrong') {
        tab.mistake(first, first);
        if (!slipped.has(first)) done.add(first);
      } else {
        tab.run(act);
        slipped.clear();
      }
      assert.equal(tab.result().done, done.size);
      assert.deepEqual(
        new Map(tab.result().missed.map(({ entry, mistakes }) => [entry, mistakes])),
        mistakes,
      );
    }
  });
  fc.assert(property, { seed: 12, numRuns: 60 });
});

test('pairs that share a face play in one round, and single faces are left out', () => {
  const tab = lessonOf([['big', '大'], ['large', '大'], 'alone', ['cat', '猫']]);
  assert.deepEqual([tab.finish(), tab.result().total], [[3], 3]);
});

test('a bookmark carries a lesson on, is short ASCII, and is refused for another list', () => {
  const tab = lessonOf(1000);
  tab.run('start');
  tab.mistake(...tab.entries());
  tab.win();
  const { bookmark } = tab.result();
  assert.match(bookmark, /^[\w-]{1,4000}$/);
  assert.deepEqual(lessonOf(1000, { bookmark }).result(), tab.result());
  for (const given of [
    { tiles: wordPairs(999), bookmark },
    { tiles: wordPairs(1000).reverse(), bookmark },
    { tiles: wordPairs(1000), bookmark: bookmark.replace('00', '01') },
  ]) {
    assert.equal(setupOf({ lesson: true, ...given }).conflict.attribute, 'bookmark');
  }
});

test('a page that hands each bookmark back does not disturb the round', () => {
  const tab = lessonOf(6);
  tab.run('start');
  tab.match();
  assert.deepEqual(
    tab.configure({ lesson: true, tiles: wordPairs(6), bookmark: tab.result().bookmark }).events,
    [],
  );
});

test("a teacher's edit of the list keeps the marks of the other pairs", () => {
  const store = new Map();
  const tab = lessonOf(12, { storageKey: 'k' }, store);
  tab.run('start');
  const learnt = tab.entries();
  tab.win();
  const edited = [['new', '新'], ...wordPairs(12).filter((_, entry) => entry !== learnt[0])];
  assert.equal(lessonOf(edited, { storageKey: 'k' }, store).result().done, 5);
  assert.equal(lessonOf([['a', 'b']], { storageKey: 'k' }, store).result().done, 0);
});

test("one pupil's lesson does not follow them to another's key", () => {
  const tab = lessonOf(6, { storageKey: 'ann' });
  tab.run('start');
  tab.match();
  const logIn = (storageKey) => tab.configure({ lesson: true, tiles: wordPairs(6), storageKey });
  logIn('bo');
  assert.deepEqual([tab.session.status, tab.result().done], ['ready', 0]);
  logIn('ann');
  assert.deepEqual([tab.session.status, tab.result().done], ['paused', 1]);
  logIn(undefined);
  logIn('cy');
  assert.deepEqual([tab.session.status, tab.result().done], ['ready', 0]);
});

test('without a pair, lesson is a bad value', () => {
  for (const tiles of [undefined, 'a, b']) {
    const { conflict, lessonPairs } = setupOf({ lesson: true, tiles });
    assert.deepEqual([conflict.attribute, lessonPairs], ['lesson', undefined]);
  }
});

test('a pair whose sides are spelt alike is learnt like any other', () => {
  assert.deepEqual(
    lessonOf([
      ['hotel', 'hotel'],
      ['pan', 'bread'],
    ]).finish(),
    [2],
  );
});

test('the pairs missed in a round are still shown after a reload', () => {
  const store = new Map();
  const tab = lessonOf(4, { storageKey: 'k' }, store);
  tab.run('start');
  tab.mistake(2, 1);
  tab.win();
  assert.deepEqual(
    lessonOf(4, { storageKey: 'k' }, store).session.view.summary.review.map(({ entry }) => entry),
    [2],
  );
});
