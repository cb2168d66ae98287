// Prints how simulated players do in the adventure: node --import tsx test/bench/adventure.js [rounds]
import { pathToFileURL } from 'node:url';
import { adventure, adventureGoals } from '../../src/engine/adventure.ts';
import { meetsGoal } from '../../src/engine/goals.ts';
import { PACES, playAsPerson } from './person.js';

/** Plays seeded rounds of a level at one pace. Rates are shares of all the rounds. */
export function measureAdventureLevel(index, rounds, pace = PACES.typical) {
  const games = [...Array(rounds).keys()].map((seed) => playAsPerson(adventure[index], seed, pace));
  const wins = games.filter((game) => game.status === 'won');
  const seconds = wins.map((game) => game.elapsed).sort((a, b) => a - b);
  const share = (some) => some.length / rounds;
  return {
    cleared: share(wins),
    seconds: seconds[seconds.length >> 1],
    deadEnds: share(games.filter((game) => game.details.deadEnds > 0)),
    goals: adventureGoals[index].map((goal) => share(wins.filter((game) => meetsGoal(goal, game)))),
  };
}

const percent = (share) => `${Math.round(100 * share)}%`;
const nameOf = ({ type, seconds, count }) => [type, seconds ?? count].join(' ').trim();

function printTable(rounds) {
  const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  const headings = ['Level', 'Pairs', 'Kinds', 'Clock', 'Seconds', 'Dead ends', 'Cleared'];
  headings.push('Cleared, slow', 'Second star', 'Third star');
  print(...headings);
  print(...headings.map(() => '---'));
  adventure.forEach(({ layout, kinds, timeLimit, timeBonus }, index) => {
    const { cleared, seconds, deadEnds, goals } = measureAdventureLevel(index, rounds);
    const slow = measureAdventureLevel(index, rounds, PACES.slow);
    print(
      ...[index + 1, layout.match(/[#*]/g).length / 2, kinds],
      ...[timeBonus ? `${timeLimit} + ${timeBonus}` : timeLimit, Math.round(seconds)],
      ...[deadEnds, cleared, slow.cleared].map(percent),
      ...adventureGoals[index].map((goal, star) => `${nameOf(goal)}: ${percent(goals[star])}`),
    );
  });
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  printTable(Number(process.argv[2] ?? 100));
}
