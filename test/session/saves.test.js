import assert from 'node:assert/strict';
import { test } from 'node:test';
import { challengeFor } from '../../src/plans/challenge.ts';
import { saves } from '../fixtures/saves.js';
import { newSession } from '../support/session.js';

const CAMPAIGN = { levels: [...Array(9)].map(() => ({ rows: 1, columns: 4 })), storageKey: 'c' };

/** Wins so many rounds of 200 points, and starts the next. */
function playOn(tab, rounds) {
  for (let round = 0; round < rounds; round++) {
    if (!tab.session.isInRound) tab.run('start');
    tab.win();
  }
  tab.run('start');
  return tab;
}

const standing = ({ session, player }) => [session.status, player.plan.round, player.course.score];

function twoTabs(settings = CAMPAIGN) {
  const store = new Map();
  return { store, open: (more) => newSession({ ...settings, ...more }, store) };
}

test('Continue in a stale tab catches up with the newer game', () => {
  const { open } = twoTabs();
  const a = playOn(open(), 2);
  const b = open();
  playOn(a, 2);
  const { events } = b.run('resume');
  assert.deepEqual([standing(b), events.at(-1).notice], [['playing', 5, 800], 'caughtUp']);
});

test('a tab that is still playing pauses when another takes the game over', () => {
  const { open } = twoTabs();
  const a = playOn(open(), 1);
  const b = open();
  b.run('resume');
  b.match();
  a.run('tick');
  assert.deepEqual(standing(a), ['paused', 2, 300]);
  assert.equal(b.run('hint').acted, true);
});

for (const byPlayer of [true, false]) {
  test(`Exit ${byPlayer ? 'by the player' : 'by the page'} on a stale win screen keeps the other tab's round`, () => {
    const { open } = twoTabs();
    const a = playOn(open(), 1);
    a.win();
    const b = open();
    playOn(a, 1).match();
    b.run('exit', { byPlayer });
    assert.deepEqual(standing(open()), ['paused', 4, 700]);
    b.run('start');
    assert.deepEqual(standing(b), ['playing', 4, 700]);
  });
}

test("a login in mid-round brings the user's round, and the guest's stays", () => {
  const { open } = twoTabs();
  playOn(open({ storageKey: 'alice' }), 2);
  const tab = playOn(open({ storageKey: 'guest' }), 0);
  tab.match();
  tab.configure({ ...CAMPAIGN, storageKey: 'alice' });
  assert.deepEqual(standing(tab), ['paused', 3, 400]);
  assert.deepEqual(standing(open({ storageKey: 'guest' })), ['paused', 1, 100]);
});

test('a round goes on under a new key that holds none', () => {
  const { open } = twoTabs();
  const tab = playOn(open({ storageKey: undefined }), 2);
  tab.configure(CAMPAIGN);
  assert.deepEqual(
    [standing(tab), standing(open())],
    [
      ['playing', 3, 400],
      ['paused', 3, 400],
    ],
  );
  tab.win();
  assert.deepEqual(open().player.file.save.best.stars, [3, 3, 3]);
});

for (const keys of [['bob'], [undefined, 'bob']]) {
  test(`what Alice has won stays hers, when the key becomes ${keys.map(String).join(' and then ')}`, () => {
    const { open } = twoTabs();
    const tab = playOn(open({ storageKey: 'alice' }), 1);
    tab.win();
    for (const storageKey of keys) tab.configure({ ...CAMPAIGN, storageKey });
    assert.equal(tab.session.status, 'ready');
    assert.deepEqual(standing(playOn(tab, 0)), ['playing', 1, 0]);
    assert.deepEqual(tab.player.file.save.best.stars ?? [], []);
    assert.deepEqual(standing(open({ storageKey: 'alice' })), ['won', 2, 400]);
  });
}

test('options that a framework sets late find their own round, and both rounds are kept', () => {
  const { open } = twoTabs({ columns: 2, storageKey: 'c' });
  playOn(open({ rows: 4 }), 1);
  playOn(open(), 0).match();
  const tab = open();
  tab.configure({ columns: 2, rows: 4, storageKey: 'c' });
  assert.deepEqual(
    [standing(tab), standing(open())],
    [
      ['paused', 2, 400],
      ['paused', 1, 100],
    ],
  );
});

for (const when of ['between visits', 'in play']) {
  test(`a change of the rules ${when} keeps the level and the banked score`, () => {
    const { open } = twoTabs();
    let tab = playOn(open(), 3);
    tab.match();
    if (when === 'in play') tab.configure({ ...CAMPAIGN, hints: 5 });
    else tab = open({ hints: 5 });
    assert.deepEqual(
      [standing(tab), tab.player.position.upset],
      [['ready', 4, 600], 'rulesChanged'],
    );
    playOn(tab, 0);
    assert.deepEqual(standing(open()), ['paused', 4, 700], 'the old rules keep their round');
    playOn(tab, 2);
    assert.deepEqual(standing(open()), ['ready', 6, 1000], 'until the player has got further');
    tab.run('exit');
    assert.equal(
      open({ hints: 5 }).player.course.score,
      0,
      'a run that was ended does not come back',
    );
  });
}

test('a campaign goes on through a change of the rules that is taken back, twice', () => {
  const { open } = twoTabs();
  for (const change of [{}, { hints: 5 }, {}, { hints: 5 }]) playOn(open(change), 2);
  assert.deepEqual(standing(playOn(open(), 0)), ['playing', 9, 1600]);
});

test('Restart asks before it drops a round that is well under way', () => {
  const stakesAfter = (pairs, settings) => {
    const tab = playOn(newSession({ rows: 4, columns: 4, ...settings }), 0);
    for (let pair = 0; pair < pairs; pair++) tab.match();
    return tab.session.stake('start');
  };
  assert.deepEqual(stakesAfter(5, { storageKey: 'c' }), { score: 500 });
  assert.deepEqual(stakesAfter(5, { storageKey: 'c', levels: [{}] }), { score: 500 });
  assert.deepEqual(stakesAfter(5, { modes: 'shisen' }), { score: 500 });
  assert.equal(stakesAfter(4, { storageKey: 'c' }), undefined);
  assert.deepEqual(stakesAfter(5, {}), { score: 500 });
});

test('a version 1 campaign goes on under changed rules', () => {
  const { stored } = saves.find(({ name }) => name.includes('campaign'));
  const store = new Map([['lian-lian-kan:c', stored]]);
  assert.deepEqual(standing(newSession({ levels: true, hints: 5, storageKey: 'c' }, store)), [
    'ready',
    3,
    2300,
  ]);
  assert.deepEqual(standing(newSession({ storageKey: 'c' }, store)), ['ready', 1, 0]);
});

test('two games of one size on one key each keep their own round', () => {
  const { open } = twoTabs({ rows: 1, columns: 6, storageKey: 'c' });
  playOn(open(), 0).match();
  const other = open({ gravity: 'left' });
  assert.deepEqual(standing(other), ['ready', 1, 0]);
  playOn(other, 1);
  assert.deepEqual(standing(open()), ['paused', 1, 100]);
});

test('a page that issues a new seed begins a new game', () => {
  const { open } = twoTabs({ rows: 1, columns: 4, storageKey: 'c' });
  playOn(open({ seed: 'one' }), 2);
  assert.deepEqual(standing(open({ seed: 'two' })), ['ready', 1, 0]);
});

for (const steps of [['give-up'], ['give-up', 'exit'], ['exit']]) {
  test(`${steps.join(' and ')} by the player keeps a campaign's banked score`, () => {
    const { open } = twoTabs();
    const tab = playOn(open(), 2);
    tab.match();
    for (const step of steps) tab.run(step, { byPlayer: true });
    const back = open();
    assert.deepEqual(standing(back), ['ready', 3, 400]);
    assert.deepEqual(
      [back.session.stake('start', 3), back.session.stake('start', 1)],
      [undefined, { score: 400 }],
    );
    assert.deepEqual(standing(playOn(back, 0)), ['playing', 3, 400]);
  });
}

for (const storageKey of ['c', undefined]) {
  test(`a friend's link is played beside the player's round, ${storageKey ? 'with' : 'without'} a key`, () => {
    const friend = playOn(twoTabs().open(), 0);
    friend.win();
    const { open } = twoTabs({ ...CAMPAIGN, storageKey });
    const tab = playOn(open(), 3);
    tab.match();
    tab.run('invite', {
      challenge: challengeFor(tab.player.position.owners, friend.player.position.round.game.record),
    });
    assert.deepEqual(standing(playOn(tab, 0)), ['playing', 1, 0]);
    if (storageKey) assert.deepEqual(standing(open()), ['paused', 4, 700]);
    assert.deepEqual(standing(playOn(tab, 1)), ['playing', 4, 700]);
  });
}

test('full storage is told once, and what was earned meanwhile is stored when there is room', () => {
  const { open, store } = twoTabs();
  const tab = open();
  store.isFull = true;
  const toldAt = (type) => tab.run(type).events.flatMap(({ notice }) => notice ?? []);
  assert.deepEqual([toldAt('start'), toldAt('hint')], [['notSaved'], []]);
  playOn(tab, 1);
  store.isFull = false;
  tab.match();
  const back = open();
  assert.deepEqual([standing(back), back.player.file.save.best.stars], [['paused', 2, 300], [2]]);
});

test('many other games on one key do not push out a run with a score', () => {
  const { open, store } = twoTabs();
  playOn(open(), 2);
  for (let seed = 0; seed < 60; seed++) open({ levels: false, rows: 1, seed }).run('start');
  assert.equal(JSON.parse(store.get('lian-lian-kan:c')).rounds.length, 50);
  assert.deepEqual(standing(open()), ['paused', 3, 400]);
});
