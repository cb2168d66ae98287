import { NO_DEAD_END, quick, streak, UNAIDED, type Design } from './design.js';

/** Short clocks that each match winds back, over all that came before. */
export const volcano: Design[] = [
  // A spark
  {
    kinds: 7,
    timeLimit: 20,
    timeBonus: 2,
    goals: [UNAIDED, streak(11)],
    drawing: `
      ...#...
      .#.#.#.
      ..###..
      #######
      ..###..
      .#.#.#.
      ...#...
      ...#...`,
  },
  // A flame
  {
    kinds: 10,
    gravity: 'up',
    timeLimit: 20,
    timeBonus: 3,
    goals: [quick(45), streak(15)],
    drawing: `
      ...##..
      ..##...
      ..###.#
      #.#####
      #######
      ###.###
      ##...##
      .#####.`,
  },
  // A torch
  {
    kinds: 12,
    gravity: 'down',
    timeLimit: 20,
    timeBonus: 5,
    goals: [quick(60), UNAIDED],
    drawing: `
      ...##..
      ..###..
      .#####.
      #######
      .#####.
      .X###X.
      ..###..
      ..###..
      ..###..`,
  },
  // A geyser
  {
    kinds: 14,
    gravity: 'up',
    timeLimit: 25,
    timeBonus: 5,
    goals: [quick(65), streak(11)],
    drawing: `
      .##..##.
      ########
      #.####.#
      ..*##*..
      ...##...
      ...##...
      ..####..
      .X####X.
      XX####XX`,
  },
  // A crater
  {
    kinds: 16,
    gravity: 'down',
    timeLimit: 35,
    timeBonus: 6,
    goals: [UNAIDED, NO_DEAD_END],
    drawing: `
      .#.##.#.
      ..####..
      ...##...
      ..X##X..
      ..####..
      .######.
      .##XX##.
      ########
      ########
      ########`,
  },
  // A dragon egg
  {
    kinds: 9,
    timeLimit: 25,
    timeBonus: 4,
    goals: [quick(45), streak(9)],
    drawing: `
      ..##..
      .####.
      .#*##.
      ##*###
      ###*##
      ###*##
      .####.
      .X..X.`,
  },
  // Lava falls
  {
    kinds: 13,
    gravity: 'vertical-shear',
    timeLimit: 30,
    timeBonus: 6,
    goals: [quick(95), UNAIDED],
    drawing: `
      ########
      XX####XX
      ..####..
      .######.
      .##XX##.
      .##..##.
      ###..###
      ###..###
      ########`,
  },
  // A forge
  {
    kinds: 18,
    gravity: 'horizontal-in',
    timeLimit: 35,
    timeBonus: 7,
    goals: [quick(95), streak(9)],
    drawing: `
      .####...
      .#######
      .####...
      ........
      ########
      .#######
      ..#**#..
      ..#**#..
      .######.
      XX####XX`,
  },
  // A skull
  {
    kinds: 17,
    gravity: 'vertical-out',
    timeLimit: 40,
    timeBonus: 7,
    goals: [UNAIDED, NO_DEAD_END],
    drawing: `
      .######.
      ########
      #XX##XX#
      #XX##XX#
      ########
      ###..###
      .######.
      .*#**#*.
      .######.`,
  },
  // The eruption
  {
    kinds: 19,
    gravity: 'out',
    timeLimit: 40,
    timeBonus: 7,
    goals: [quick(140), streak(10)],
    drawing: `
      #..#.#..#
      .#.###.#.
      ..#####..
      ...###...
      ..X###X..
      ..##*##..
      .##***##.
      .#######.
      ##X###X##
      #########
      #########`,
  },
];
