import { NO_DEAD_END, quick, streak, type Design } from './design.js';

/** Planning: everything together, with no free shuffle and unlimited undo. */
export const cosmos: Design[] = [
  // The moon
  {
    kinds: 10,
    gravity: 'down',
    timeLimit: 150,
    goals: [quick(65), NO_DEAD_END],
    drawing: `
      ..####.
      .#####.
      #####..
      ####...
      ####...
      #####..
      .######
      ..#####`,
  },
  // A star
  {
    kinds: 13,
    gravity: 'vertical-in',
    timeLimit: 150,
    goals: [NO_DEAD_END, streak(10)],
    drawing: `
      ...##...
      ...##...
      ..####..
      ########
      .##**##.
      ..#**#..
      .######.
      .##..##.
      ##....##`,
  },
  // A rocket
  {
    kinds: 16,
    gravity: 'up',
    timeLimit: 225,
    goals: [quick(80), NO_DEAD_END],
    drawing: `
      ...##...
      ..####..
      ..#**#..
      ..#**#..
      ..####..
      .######.
      ########
      ##X##X##
      #..##..#
      ...##...`,
  },
  // A ringed planet
  {
    kinds: 14,
    gravity: 'horizontal-shear',
    timeLimit: 75,
    timeBonus: 8,
    goals: [quick(125), NO_DEAD_END],
    drawing: `
      ......##
      ..####.*
      .#####*.
      .####*#.
      .###*##.
      .##*###.
      .#*####.
      .*#####.
      *.####..
      ##......`,
  },
  // An alien
  {
    kinds: 21,
    gravity: 'vertical-in',
    timeLimit: 240,
    goals: [quick(105), NO_DEAD_END],
    drawing: `
      #......#
      .#....#.
      .######.
      ########
      #XX##XX#
      #*X##X*#
      ########
      .##**##.
      ..####..
      .##..##.`,
  },
  // A comet
  {
    kinds: 11,
    gravity: 'down',
    timeLimit: 105,
    goals: [NO_DEAD_END, streak(8)],
    drawing: `
      ....#.#
      ...#.#.
      ..###.#
      .#####.
      ####*..
      ###*#..
      #####..
      .##....`,
  },
  // A flying saucer
  {
    kinds: 15,
    gravity: 'up',
    timeLimit: 75,
    timeBonus: 6,
    goals: [NO_DEAD_END, streak(10)],
    drawing: `
      ...##...
      ..*##*..
      .######.
      #X#XX#X#
      ########
      ..####..
      ..####..
      .##**##.
      .######.
      ########`,
  },
  // A robot
  {
    kinds: 19,
    gravity: 'down',
    timeLimit: 300,
    goals: [quick(120), NO_DEAD_END],
    drawing: `
      ...##...
      .######.
      .#X##X#.
      .######.
      ..*##*..
      ########
      ##*##*##
      #.####.#
      ..####..
      .##..##.`,
  },
  // A galaxy
  {
    kinds: 22,
    gravity: 'in',
    timeLimit: 315,
    goals: [NO_DEAD_END, streak(10)],
    drawing: `
      ..######.
      .###...##
      ###.###..
      ##.#####.
      ##.#*X##.
      .##X*#.##
      .#####.##
      ..###.###
      ##...###.
      .######..`,
  },
  // The black hole
  {
    kinds: 20,
    gravity: 'in',
    timeLimit: 120,
    timeBonus: 8,
    goals: [quick(265), streak(8)],
    drawing: `
      ...####...
      .########.
      .###**###.
      ###*##*###
      ##*#XX#*##
      ##*#XX#*##
      ###*##*###
      .###**###.
      .########.
      ..######..
      ...####...`,
  },
];
