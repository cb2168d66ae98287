import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game } from '../../src/engine/index.ts';
import { cells, draw, given, parse, stateOf } from './helpers.js';

const UNLIMITED = Object.fromEntries(
  ['hints', 'shuffles', 'undos', 'bombs', 'freezes'].map((name) => [name, 'unlimited']),
);
const match = (game, pair) => assert.equal(game.match(...cells(pair)), true);
const matchAny = (game) => assert.equal(game.match(...game.moves()[0]), true);

describe('a round', () => {
  test('scores 100 a pair, and is won by the last', () => {
    const game = given('aabb');
    match(game, '00 01');
    assert.deepEqual([game.score, game.pairsLeft, game.status], [100, 1, 'playing']);
    match(game, '03 02');
    assert.deepEqual([game.score, game.pairsLeft, game.status], [200, 0, 'won']);
    assert.deepEqual([game.moves(), game.solution(), game.isStuck], [[], [], false]);
  });

  for (const [name, status, end] of [
    ['a win', 'won', (game) => match(game, '02 03')],
    ['giving up', 'lost', (game) => assert.ok(game.giveUp() && game.details.gaveUp)],
    ['the time limit', 'lost', (game) => game.advance(30)],
  ]) {
    test(`takes no action and no time after ${name}`, () => {
      const game = given('aabb', UNLIMITED);
      match(game, '00 01');
      game.hint();
      end(game);
      const before = stateOf(game);
      game.advance(99);
      const results = [game.match([0, 2], [0, 3]), game.bomb([0, 2]), game.shuffle()];
      results.push(game.undo(), game.freeze(), game.giveUp());
      assert.deepEqual([results, game.hint()], [Array(6).fill(false), null]);
      assert.deepEqual([stateOf(game), game.status], [before, status]);
    });
  }

  test('cannot be changed through what it is given or hands out', () => {
    const board = parse('aabb');
    const game = new Game({ board, twoFaced: [7] });
    const before = structuredClone(stateOf(game));
    board[0][0] = game.board[0][1] = game.options.board[0][2] = game.remaining.hints = 9;
    game.options.twoFaced.push(1);
    game.solution()[0][0][1] = game.moves()[0][0][1] = game.tileIds[0] = 9;
    assert.deepEqual(stateOf(game), before);
  });

  test('plays a given board as it stands, dead end and all', () => {
    const game = given('ab/ba', { autoShuffle: true });
    assert.deepEqual([draw(game.board), game.isStuck, game.status], ['ab/ba', true, 'playing']);
  });

  test('shuffles a dead end for free, if autoShuffle is on', () => {
    const [on, off] = [{ autoShuffle: true, shuffles: 0 }, {}].map((o) => given('abcc/ba..', o));
    for (const game of [on, off]) match(game, '02 03');
    assert.deepEqual([on.isStuck, on.details.shuffleCount, on.details.powerUpsUsed], [false, 1, 0]);
    assert.deepEqual([off.isStuck, draw(off.board)], [true, 'ab../ba..']);
    assert.deepEqual([off.shuffle(), off.isStuck, off.remaining.shuffles], [true, false, 2]);
  });

  test('matches a two-faced kind only with its other side', () => {
    const game = given('aaAAbb', { twoFaced: [1], bombs: 1 });
    assert.deepEqual([game.match([0, 0], [0, 1]), game.match([0, 2], [0, 3])], [false, false]);
    match(game, '01 02');
    match(game, '04 05');
    assert.deepEqual([game.bomb([0, 3]), game.status], [true, 'won']);
  });
});

describe('the clock', () => {
  for (const [steps, elapsed, timeLeft, status] of [
    [[0.0009], 0, 30, 'playing'],
    [[0.0006, 0.0006], 0.001, 29.999, 'playing'],
    [Array(10).fill(0.1), 1, 29, 'playing'],
    [[1.001], 1.001, 28.999, 'playing'],
    [[29.9999], 29.999, 0.001, 'playing'],
    [Array(1800).fill(1 / 60), 30, 0, 'lost'],
    [[Number.MAX_VALUE], 30, 0, 'lost'],
  ]) {
    test(`shows ${elapsed} s after ${steps.length} × ${steps[0]} s`, () => {
      const game = given('aa');
      steps.forEach((seconds) => game.advance(seconds));
      assert.deepEqual([game.elapsed, game.timeLeft, game.status], [elapsed, timeLeft, status]);
      assert.equal(game.match([0, 0], [0, 1]), status === 'playing');
    });
  }

  test('never ends an untimed round', () => {
    const game = given('aa', { timeLimit: 0 });
    game.advance(1e6);
    assert.deepEqual([game.elapsed, game.timeLeft, game.status], [1e6, null, 'playing']);
    game.advance(Number.MAX_VALUE);
    assert.deepEqual(stateOf(Game.from(game.record)), stateOf(game));
  });

  test('can be read ahead, which changes nothing', () => {
    const game = given('aabb', { freezes: 1 });
    game.freeze();
    for (const seconds of [0.0006, 0.0006, 4, 12, 99, 1]) {
      const before = stateOf(game);
      const ahead = game.after(seconds);
      assert.deepEqual(stateOf(game), before);
      game.advance(seconds);
      const { elapsed, timeLeft, record } = game;
      game.hint();
      assert.deepEqual({ ...ahead }, { elapsed, timeLeft, record });
    }
  });

  test('refuses what is no time', () => {
    for (const junk of [-1, NaN, Infinity, '1', undefined]) {
      assert.throws(() => given('aa').advance(junk), RangeError);
    }
  });
});

describe('freeze', () => {
  test('stops the countdown for 10 s, while elapsed goes on', () => {
    const game = given('aa', { freezes: 2 });
    const after = (seconds) => {
      game.advance(seconds);
      return [game.elapsed, game.timeLeft, game.details.frozen];
    };
    assert.deepEqual(after(29), [29, 1, false]);
    assert.equal(game.freeze(), true);
    assert.deepEqual(after(9.999), [38.999, 1, true]);
    assert.deepEqual([game.freeze(), game.remaining.freezes], [false, 1]);
    assert.deepEqual(after(0.001), [39, 1, false]);
    assert.equal(game.freeze(), true);
    assert.deepEqual(after(99), [50, 0, false]);
  });

  test('is refused, and not spent, in an untimed round', () => {
    const game = given('aa', { freezes: 1, timeLimit: 0 });
    assert.deepEqual([game.freeze(), game.remaining.freezes], [false, 1]);
  });
});

describe('bomb', () => {
  for (const [name, before, cell, after, options] of [
    ['removes a pair that does not link', 'ab/ba', '00', '.b/b.'],
    ['lets the rest fall', 'ab/ba', '11', '../bb', { gravity: 'down' }],
    ['takes the other side of a two-faced kind', 'Ab/ba', '00', '.b/b.', { twoFaced: [1] }],
    ['needs a tile', 'aa.', '02', 'aa.'],
    ['needs a use', 'aa', '00', 'aa', { bombs: 0 }],
  ]) {
    test(name, () => {
      const game = given(before, { bombs: 1, ...options });
      const acts = before !== after;
      assert.deepEqual([game.bomb(...cells(cell)), draw(game.board)], [acts, after]);
      assert.deepEqual([game.score, game.details.powerUpsUsed], acts ? [100, 1] : [0, 0]);
    });
  }

  test('that leaves a dead end brings the free shuffle', () => {
    const game = given('cab/cba', { bombs: 1, autoShuffle: true });
    assert.deepEqual([game.bomb([0, 0]), game.isStuck], [true, false]);
  });
});

describe('undo', () => {
  test('needs a removal, and is not spent without one', () => {
    const game = given('aabb', { undos: 1 });
    game.shuffle();
    assert.deepEqual([game.undo(), game.remaining.undos], [false, 1]);
  });

  test('goes back through matches and bombs, discarding shuffles and refunding nothing', () => {
    const game = new Game({ seed: 1, gravity: 'in', scoring: 'combo', undos: 3, bombs: 1 });
    const position = () => [game.board, game.tileIds, game.score, game.details.streak];
    const positions = [];
    for (const remove of [matchAny, matchAny, matchAny, () => game.bomb(game.moves()[0][0])]) {
      positions.push(position());
      remove(game);
      game.advance(0.5);
    }
    game.shuffle();
    while (game.undo()) assert.deepEqual(position(), positions.pop());
    assert.deepEqual([positions.length, game.elapsed], [1, 2]);
    assert.deepEqual(game.remaining, { hints: 3, shuffles: 2, undos: 0, bombs: 0, freezes: 0 });
  });

  test('discards a free shuffle too', () => {
    const game = given('abcc/ba..', { undos: 1, autoShuffle: true });
    match(game, '02 03');
    assert.deepEqual([game.undo(), draw(game.board), game.score], [true, 'abcc/ba..', 0]);
  });
});

describe('combo scoring', () => {
  const ROW = 'a'.repeat(30);
  const MOVES = { m: matchAny, b: (game) => game.bomb(game.moves()[0][0]), u: (g) => g.undo() };
  Object.assign(MOVES, { f: (game) => game.freeze(), s: (game) => game.shuffle() });

  // A letter is an action, and a number is a wait in seconds.
  for (const [name, drawing, script, score, streak, options] of [
    ['each quick match adds 20 more', ROW, 'm 1 m 1 m', 360, 3],
    ['4 s keeps the streak', ROW, 'm 4 m', 220, 2],
    ['more than 4 s ends it', ROW, 'm 4.001 m', 200, 1],
    ['a streak that has run out shows as 0', ROW, 'm m 5', 220, 0],
    ['the bonus stops growing at 200', ROW, 'm m m m m m m m m m m m m', 2800, 13],
    ['a bomb scores 100 and ends the streak', ROW, 'm m b m', 420, 1],
    ['a shuffle keeps the streak', ROW, 'm s m', 220, 2],
    ['an undo buys no time for the streak', ROW, 'm 3 m 3 u m', 200, 1],
    ['a win adds 10 for each whole second left', 'aa', '10.5 m', 290, 1],
    ['a freeze adds no seconds to that', 'aa', '10 f 2 m', 300, 1],
    ['an untimed win adds nothing', 'aa', 'm', 100, 1, { timeLimit: 0 }],
    ['classic scoring has neither bonus', 'aaaa', 'm m', 200, 0, { scoring: 'classic' }],
  ]) {
    test(name, () => {
      const game = given(drawing, { ...UNLIMITED, scoring: 'combo', ...options });
      for (const step of script.split(' ')) {
        if (step in MOVES) MOVES[step](game);
        else game.advance(Number(step));
      }
      assert.deepEqual([game.score, game.details.streak], [score, streak]);
    });
  }
});

describe('unlimited power-ups', () => {
  test('allow 100 shuffles, and free ones after that', () => {
    const game = given('abcc/ba..', { ...UNLIMITED, autoShuffle: true });
    match(game, '02 03');
    for (let use = 0; use < 100; use++) assert.equal(game.shuffle(), true);
    assert.deepEqual([game.shuffle(), game.remaining], [false, { ...UNLIMITED, shuffles: 0 }]);
    game.undo();
    match(game, '02 03');
    assert.equal(game.isStuck, false);
  });

  test('allow 10,000 uses in all, and matches after that', () => {
    const game = given('aabb', UNLIMITED);
    for (let use = 0; use < 10_000; use += 2) assert.ok(game.bomb([0, 0]) && game.undo());
    assert.deepEqual(Object.values(game.remaining), [0, 0, 0, 0, 0]);
    match(game, '00 01');
    const results = [game.hint(), game.shuffle(), game.undo(), game.bomb([0, 2]), game.freeze()];
    assert.deepEqual(results, [null, false, false, false, false]);
  });
});

describe('timeBonus', () => {
  const PLAYS = { m: matchAny, b: (game) => game.bomb(game.moves()[0][0]), u: (g) => g.undo() };
  PLAYS.f = (game) => game.freeze();

  for (const [name, script, timeLeft, options] of [
    ['puts seconds back for a match', '10 m', 24],
    ['never goes above the limit', '1 m', 30],
    ['nor does it during a freeze', '1 f 2 m', 30],
    ['is not taken back by an undo, nor earned twice', '20 m u m', 14],
    ['is earned again at a new low', '20 m u m m', 18],
    ['is not earned by a bomb, nor by matching that far again', '20 b u m', 10],
    ['is earned by the last match', '20 m m m', 22],
    ['does nothing in an untimed round', '10 m', null, { timeLimit: 0 }],
  ]) {
    test(name, () => {
      const game = given('aabbcc', { ...UNLIMITED, timeBonus: 4, ...options });
      for (const step of script.split(' ')) {
        if (step in PLAYS) PLAYS[step](game);
        else game.advance(Number(step));
      }
      assert.equal(game.timeLeft, timeLeft);
    });
  }

  test('equal to the limit gives that long for each move, and reports the gain', () => {
    const game = given('aabbcc', { timeBonus: 30 });
    for (const seconds of [29.5, 12]) {
      game.advance(seconds);
      assert.equal(game.play({ name: 'match', cells: game.moves()[0] }).secondsGained, seconds);
    }
    game.advance(99);
    assert.deepEqual([game.status, game.elapsed], ['lost', 71.5]);
  });
});

describe('details', () => {
  test('itemise the score, and keep the best streak and the hints used', () => {
    const game = given('aabbccdd', { scoring: 'combo' });
    for (const seconds of [0, 1, 1, 5]) {
      game.advance(seconds);
      if (seconds === 1) game.hint();
      matchAny(game);
    }
    const { points, streak, bestStreak, hintsUsed } = game.details;
    assert.deepEqual([points, game.score], [{ pairs: 400, streaks: 60, time: 230 }, 690]);
    assert.deepEqual([streak, bestStreak, hintsUsed], [1, 3, 2]);
  });

  for (const autoShuffle of [true, false]) {
    test(`count dead ends through undos and a replay, with autoShuffle ${autoShuffle}`, () => {
      const game = given('abcc/ba..', { ...UNLIMITED, autoShuffle });
      const enter = () => match(game, '02 03');
      const counts = [() => game.hint(), enter, () => game.undo(), enter, () => game.shuffle()].map(
        (act) => {
          act();
          assert.equal(Game.from(game.record).details.deadEnds, game.details.deadEnds);
          return game.details.deadEnds;
        },
      );
      assert.deepEqual(counts, [0, 1, 1, 2, 2]);
    });
  }
});

test('each copy of a face stays one tile through slides, shuffles and undos', () => {
  const game = new Game({ seed: 1, rows: 4, columns: 6, kinds: 6, gravity: 'in', undos: 1 });
  const looks = () =>
    game.board.map((faces, r) => faces.map((f, c) => `${f}:${game.copies[r][c]}`));
  const onBoard = () =>
    looks()
      .flat()
      .filter((look) => look !== '0:0')
      .sort();
  let expected = [1, 2, 3, 4, 5, 6].flatMap((face) =>
    [0, 1, 2, 3].map((copy) => `${face}:${copy}`),
  );
  for (let turn = 0; game.pairsLeft > 1; turn++) {
    assert.deepEqual(onBoard(), expected);
    const before = looks();
    const { removed, slides, reshuffled } = game.play({ name: 'match', cells: game.moves()[0] });
    const after = looks();
    for (const { from, to } of reshuffled ? [] : slides) {
      assert.equal(after[to[0]][to[1]], before[from[0]][from[1]]);
    }
    if (turn % 4 === 1) game.shuffle();
    const gone = removed.cells.map(([row, column]) => before[row][column]);
    if (turn === 5 && game.undo()) assert.deepEqual(looks(), before);
    else expected = expected.filter((look) => !gone.includes(look));
  }
});
