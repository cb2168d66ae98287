import assert from 'node:assert/strict';
import { test } from 'node:test';
import { adventure, Game } from '../../src/engine/index.ts';
import { challengeFor } from '../../src/plans/challenge.ts';
import { newSession } from '../support/session.js';

function portal(settings, store = new Map()) {
  const tab = newSession({ modes: true, storageKey: 'k', ...settings }, store);
  const play = (mode, choices) => {
    tab.run('choose', { choices: { mode, ...choices } });
    tab.run('start');
    return tab.player.plan.rules;
  };
  return { ...tab, store, play, exit: () => tab.run('exit', { byPlayer: true }) };
}

test("each mode's rules replace the element's own", () => {
  const tab = portal({ rows: 2, gravity: 'up', hints: 9, levels: true });
  const rulesOf = (...choice) => [tab.play(...choice), tab.run('exit')][0];
  assert.deepEqual(rulesOf('daily'), new Game({ seed: '2026-12-25' }).options);
  assert.deepEqual(rulesOf('adventure').layout, adventure[0].layout);
  const { rows, columns, kinds, timeLimit, undos, autoShuffle } = rulesOf('shisen');
  assert.deepEqual(
    [rows, columns, kinds, timeLimit, undos, autoShuffle],
    [8, 18, 36, 0, 'unlimited', false],
  );
  const [easy, hard] = [
    rulesOf('quick', { difficulty: 'easy' }),
    rulesOf('quick', { difficulty: 'hard', gravity: true }),
  ];
  assert.deepEqual(
    [easy.rows, easy.gravity, hard.rows, hard.gravity, hard.hints],
    [6, 'none', 14, 'down', 3],
  );
});

test('start() with no mode chosen plays the first on offer', () => {
  const tab = portal({ modes: 'Shisen-Sho, daily' });
  assert.equal(tab.player.position.mode, undefined);
  tab.run('start');
  assert.equal(tab.player.position.mode, 'shisen');
});

for (const storageKey of ['k', undefined]) {
  test(`each mode keeps its own round ${storageKey ? 'through a reload' : 'while the page is open'}`, () => {
    let tab = portal({ storageKey });
    const boards = ['quick', 'adventure', 'daily', 'shisen'].map((mode) => {
      tab.play(mode);
      tab.match();
      const { board } = tab.player.position.round.game;
      tab.exit();
      return [mode, board];
    });
    if (storageKey) tab = portal({}, tab.store);
    for (const [mode, board] of boards) {
      tab.play(mode);
      assert.deepEqual(tab.player.position.round.game.board, board, mode);
      tab.exit();
    }
  });
}

test('a reload returns to the mode in play, and otherwise to the choice of modes', () => {
  const tab = portal();
  tab.play('shisen');
  const back = portal({}, tab.store);
  assert.deepEqual([back.player.position.mode, back.session.status], ['shisen', 'paused']);
  tab.exit();
  assert.equal(portal({}, tab.store).player.position.mode, undefined);
});

test('statistics count the rounds of every tab, for each difficulty apart', () => {
  const a = portal();
  const b = portal({}, a.store);
  for (const [tab, ending] of [
    [a, 'win'],
    [b, 'give-up'],
    [a, 'win'],
    [b, 'win'],
  ]) {
    tab.play('quick', { difficulty: 'easy' });
    tab.world.seconds += 9;
    if (ending === 'win') tab.win();
    else tab.run(ending);
    tab.exit();
  }
  const { modes, best } = portal({}, a.store).player.file.save;
  const { played, won, streak, seconds } = modes['quick-easy'];
  assert.deepEqual(
    [played, won, streak, seconds, Object.keys(modes), best.score],
    [4, 3, 2, 9, ['quick-easy'], undefined],
  );
});

test("only a day's first result counts, and the streak is of days won in a row", () => {
  const tab = portal();
  const playOn = (date, ending = 'win') => {
    tab.world.date = date;
    tab.play('daily');
    tab.world.seconds += 7;
    if (ending === 'win') tab.win();
    else tab.run(ending);
    tab.exit();
    const { isWon, streak } = portal({}, tab.store).player.file.save.days.at(-1);
    return [isWon, streak];
  };
  assert.deepEqual(playOn('2026-12-31'), [true, 1]);
  assert.deepEqual(playOn('2026-12-31', 'give-up'), [true, 1]);
  assert.deepEqual(playOn('2027-01-01'), [true, 2]);
  assert.deepEqual(playOn('2027-01-03'), [true, 1]);
  assert.deepEqual(playOn('2027-01-04', 'give-up'), [false, 0]);
  assert.deepEqual(playOn('2027-01-04'), [false, 0]);
});

test("the adventure's stars are its own, and a replay from the map that is lost keeps the score", () => {
  const tab = portal({ modes: false, levels: 'adventure' });
  tab.run('start');
  tab.win();
  const { score } = tab.player.course;
  tab.exit();
  tab.run('intend', { intent: 1 });
  tab.run('start');
  tab.run('give-up');
  tab.exit();
  const { best, modes } = tab.player.file.save;
  assert.deepEqual(
    [tab.player.plan.round, tab.player.course.score, best.stars, modes.adventure.stars],
    [2, score, [], [3]],
  );
});

test("a level's card holds the clock for the player, and never for start()", () => {
  const tab = portal({ modes: false, levels: 'adventure' });
  tab.run('start', { byPlayer: true });
  const { round } = tab.session;
  tab.world.seconds += 20;
  assert.equal(tab.run('hint').acted, false);
  tab.run('start', { byPlayer: true });
  assert.deepEqual(
    [tab.player.position.round === round, round.game.elapsed, tab.session.isLive],
    [true, 0, true],
  );
  tab.win();
  tab.run('start');
  assert.equal(tab.session.isLive, true);
});

test('a link from a mode opens in that mode', () => {
  const friend = portal();
  friend.play('quick', { difficulty: 'easy', gravity: true });
  const { game } = friend.player.position.round;
  const { board } = game;
  friend.win();
  const tab = portal();
  tab.run('invite', { challenge: challengeFor(tab.player.position.owners, game.record) });
  tab.run('start');
  assert.deepEqual(
    [tab.player.position.mode, tab.player.position.round.game.board],
    ['quick', board],
  );
});

test("a level's card comes back after a reload, and resume() goes past it", () => {
  const tab = portal({ modes: false, levels: 'adventure' });
  tab.run('start', { byPlayer: true });
  const back = portal({ modes: false, levels: 'adventure' }, tab.store);
  back.run('resume', { byPlayer: true });
  assert.deepEqual([back.session.status, back.session.isLive], ['playing', false]);
  assert.deepEqual([back.run('resume').acted, back.session.isLive], [true, true]);
});

test('with two tabs in two modes, a reload opens the one played last', () => {
  const a = portal();
  const b = portal({}, a.store);
  a.play('daily');
  b.play('quick');
  a.match();
  const back = portal({}, a.store);
  assert.equal(back.player.position.mode, 'daily');
  back.exit();
  assert.deepEqual(back.session.view.summary.unfinished, ['daily', 'quick']);
});

test("an unfinished replay of yesterday's puzzle makes way for today's, and a first try does not", () => {
  for (const [wasWon, unfinished, seed] of [
    [true, [], '2026-12-25'],
    [false, ['daily'], '2026-12-24'],
  ]) {
    const tab = portal();
    tab.world.date = '2026-12-24';
    tab.play('daily');
    if (wasWon) {
      tab.win();
      tab.run('start');
    }
    tab.match();
    tab.exit();
    const back = portal({}, tab.store);
    assert.deepEqual(
      [back.session.view.summary.unfinished, back.play('daily').seed],
      [unfinished, seed],
    );
  }
});

test("another level on the map puts only the unfinished board's score at stake", () => {
  const tab = portal();
  tab.play('adventure');
  tab.win();
  tab.run('start');
  tab.exit();
  assert.equal(tab.session.stake('start', 1), undefined);
  tab.run('start');
  tab.match();
  const { score } = tab.player.position.round.game;
  tab.exit();
  assert.deepEqual(tab.session.stake('start', 1), { score });
});

test("losing on a friend's board does not end the player's streak", () => {
  const [tab, friend] = [portal(), portal()];
  for (const each of [tab, friend]) {
    each.play('quick', { difficulty: 'easy' });
    each.win();
  }
  const { record } = friend.player.position.round.game;
  tab.run('invite', { challenge: challengeFor(tab.player.position.owners, record) });
  tab.run('start');
  tab.run('give-up');
  const { played, streak } = portal({}, tab.store).player.file.save.modes['quick-easy'];
  assert.deepEqual([tab.session.status, played, streak], ['lost', 1, 1]);
});
