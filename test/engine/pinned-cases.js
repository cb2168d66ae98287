// What a release may never change. There are no Node imports, so that browsers run these too.
import * as pinnedAdventure from '../fixtures/adventure.js';
import * as pinned from '../fixtures/engine.js';
import * as pinnedRules from '../fixtures/obstacles.js';

const MARKS = '.abcdefghijklmnopqrstuvwxyz0123456789';

const mark = (face) => (face < 0 ? '-' : '') + MARKS[Math.abs(face)];
export const draw = ({ board }) => board.map((faces) => faces.map(mark).join('')).join('/');

export function endState(game) {
  const { status, score, pairsLeft, elapsed, timeLeft, remaining } = game;
  return { board: draw(game), status, score, pairsLeft, elapsed, timeLeft, remaining };
}

/** A list of `{name, actual(), expected}`; each `actual()` must deeply equal its `expected`. */
export function pinnedCases({ Game, adventure, levels, verify }) {
  const deals = [...pinned.deals, ...pinnedRules.deals].map(({ options, board }) => ({
    name: `the deal of ${JSON.stringify(options)}`,
    actual: () => draw(new Game(options)),
    expected: board,
  }));
  const shuffles = [...pinned.shuffles, ...pinnedRules.shuffles].map(
    ({ options, moves, boards }) => ({
      name: `the shuffles of ${JSON.stringify(options)}`,
      actual() {
        const game = new Game(options);
        for (const move of moves) game.match(...move);
        return boards.map(() => game.shuffle() && draw(game));
      },
      expected: boards,
    }),
  );
  const campaign = pinned.levels.map((expected, index) => ({
    name: `level ${index + 1}`,
    actual: () => ({
      options: levels[index],
      board: draw(new Game({ ...levels[index], seed: 'campaign', round: index + 1 })),
    }),
    expected,
  }));
  const worlds = pinnedAdventure.levels.map(({ options, board }, index) => ({
    name: `adventure level ${index + 1}`,
    actual: () => ({
      options: adventure[index],
      board: draw(new Game({ ...adventure[index], seed: 'adventure', round: index + 1 })),
    }),
    expected: { options, board },
  }));
  const obstacles = pinnedRules.records.map(({ name, record, obstacles: expected }) => ({
    name: `the stones and ice after ${name}`,
    actual: () => Game.from(record).obstacles,
    expected,
  }));
  const combos = pinned.combos.map(({ name, timeLimit, waits, scores }) => ({
    name: `the combo scores of ${name}`,
    actual() {
      const board = [Array(2 * waits.length).fill(1)];
      const game = new Game({ board, timeLimit, scoring: 'combo' });
      return waits.map((seconds, pair) => {
        game.advance(seconds);
        game.match([0, 2 * pair], [0, 2 * pair + 1]);
        return game.score;
      });
    },
    expected: scores,
  }));
  const records = [...pinned.records, ...pinnedRules.records].map(
    ({ name, options, record, end }) => ({
      name: `the record of ${name}`,
      actual() {
        const game = Game.from(record);
        return { end: endState(game), record: game.record, verdict: verify(record, options) };
      },
      expected: {
        end,
        record,
        verdict: { valid: true, won: end.status === 'won', score: end.score, elapsed: end.elapsed },
      },
    }),
  );
  return [...deals, ...shuffles, ...campaign, ...worlds, ...combos, ...records, ...obstacles];
}
