import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { adventureGoals, LEVELS_A_WORLD } from '../../src/engine/adventure.ts';
import { meetsGoal } from '../../src/engine/goals.ts';
import { adventure, Game, verify } from '../../src/engine/index.ts';
import { measureAdventureLevel } from '../bench/adventure.js';
import * as pinned from '../fixtures/adventure.js';
import { clearsPosition, startingPosition } from '../support/reference-obstacles.js';
import { cells, given } from './helpers.js';

const worlds = (list) =>
  [0, 1, 2, 3, 4, 5].map((world) => list.slice(world * LEVELS_A_WORLD).slice(0, LEVELS_A_WORLD));
const firstWith = (has) => adventure.findIndex(has) + 1;

adventure.forEach((level, index) => {
  test(`adventure level ${index + 1} fits a phone, and can be won with three stars`, () => {
    const { rows, columns, kinds, layout } = level;
    assert.ok(columns < rows && columns <= 10 && rows <= 12 && kinds <= 24);
    for (let seed = 0; seed < 4; seed++) {
      const options = { ...level, seed, round: index + 1 };
      const game = new Game(options);
      const rules = game.options;
      assert.deepEqual(rules, { ...rules, ...level });
      // An odd number of tiles would leave a hole in the picture.
      assert.equal(2 * game.pairsLeft, layout.match(/[#*]/g).length);
      const moves = game.solution();
      assert.ok(clearsPosition(startingPosition(game.board, rules), moves, rules));
      for (const move of moves) {
        game.advance(2);
        game.match(...move);
      }
      assert.ok(adventureGoals[index].every((goal) => meetsGoal(goal, game)));
      assert.equal(verify(game.record, options).won, true);
    }
  });
});

test('each world opens with one new idea, and power-ups arrive between them', () => {
  const ideas = [
    ({ gravity }) => gravity !== 'none',
    ({ layout }) => layout.includes('X'),
    ({ layout }) => layout.includes('*'),
    ({ timeBonus }) => timeBonus > 0,
    ({ autoShuffle }) => autoShuffle === false,
  ];
  assert.deepEqual(ideas.map(firstWith), [11, 21, 31, 41, 51]);
  ideas.forEach((idea, index) => assert.ok(worlds(adventure)[index + 1].every(idea)));
  const powerUps = ['undos', 'freezes', 'bombs'];
  assert.deepEqual(
    powerUps.map((name) => firstWith((level) => level[name])),
    [13, 24, 33],
  );
  assert.equal(new Set(adventure.map(({ layout }) => layout)).size, 60);
});

test('for a simulated player, each world peaks at its fifth and tenth level', () => {
  const measured = adventure.map((_, index) => measureAdventureLevel(index, 7));
  assert.ok(measured.every(({ cleared }) => cleared > 0.5));
  for (const world of worlds(measured.map(({ seconds }) => seconds))) {
    const [first, fifth, sixth, tenth] = [1, 5, 6, 10].map((level) => world[level - 1]);
    assert.ok(Math.max(first, sixth) < fifth && fifth < tenth, `${world}`);
  }
});

test('the adventure cannot be changed, and its goals are pinned', () => {
  assert.ok([adventure, ...adventure].every(Object.isFrozen));
  assert.deepEqual(
    adventureGoals,
    pinned.levels.map(({ goals }) => goals),
  );
});

describe('a goal', () => {
  const match = (game) => game.match(...cells('02 03'));
  const matchAny = (game) => game.match(...game.moves()[0]);
  for (const [goal, drawing, meet, miss] of [
    [{ type: 'quick', seconds: 9 }, 'aa', (game) => game.advance(9), (game) => game.advance(0.001)],
    [{ type: 'unaided' }, 'abcc/ba..', match, (game) => game.hint()],
    [{ type: 'no-dead-end' }, 'abcc/ba..', (game) => game.hint(), match],
    [
      { type: 'streak', count: 2 },
      'aabbcc',
      (game) => matchAny(game) && matchAny(game) && game.advance(9),
      (game) => game.undo(),
    ],
  ]) {
    test(`of type ${goal.type} is met and missed`, () => {
      const game = given(drawing, { scoring: 'combo', autoShuffle: true, undos: 1 });
      meet(game);
      assert.equal(meetsGoal(goal, game), true);
      miss(game);
      assert.equal(meetsGoal(goal, game), false);
    });
  }
});
