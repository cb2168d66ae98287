// Prints how hard each level is: node --import tsx test/bench/levels.js
import { pathToFileURL } from 'node:url';
import { Game, levels } from '../../src/engine/index.ts';
import { pickMove, randomSource } from '../support/reference.js';

/** Plays `games` seeded rounds of a level at random, with a free shuffle at each dead end. */
export function measureLevel(level, games) {
  let [positions, moves, tilesPerMove, stuckGames] = [0, 0, 0, 0];
  for (let seed = 0; seed < games; seed++) {
    const game = new Game({ ...level, seed });
    const random = randomSource(seed);
    while (game.status === 'playing') {
      const legal = game.moves();
      const onOffer = legal.length;
      positions++;
      moves += onOffer;
      tilesPerMove += (2 * game.pairsLeft) / onOffer;
      game.match(...pickMove(legal, random));
    }
    if (game.details.shuffleCount > 0) stuckGames++;
  }
  const deadEndRate = stuckGames / games;
  return {
    pairs: positions / games,
    movesOnOffer: moves / positions,
    tilesPerMove: tilesPerMove / positions,
    deadEndRate,
    difficulty: (tilesPerMove / positions) * (1 + deadEndRate),
  };
}

function printTable() {
  const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  const headings = ['Level', 'Size', 'Layout', 'Gravity', 'Pairs', 'Kinds', 'Moves on offer'];
  headings.push('Tiles a move', 'Dead ends', 'Difficulty');
  print(...headings);
  print(...headings.map(() => '---'));
  levels.forEach((level, index) => {
    const { rows, columns, layout, gravity, kinds } = level;
    const { pairs, movesOnOffer, tilesPerMove, deadEndRate, difficulty } = measureLevel(
      level,
      1000,
    );
    print(
      ...[index + 1, `${rows}×${columns}`, layout, gravity, pairs, kinds],
      ...[movesOnOffer.toFixed(1), tilesPerMove.toFixed(1)],
      ...[`${Math.round(100 * deadEndRate)}%`, difficulty.toFixed(1)],
    );
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) printTable();
