import { quick, streak, UNAIDED, type Design } from './design.js';

/** Shapes: open boards first, then ones with a buried middle. */
export const orchard: Design[] = [
  // An acorn
  {
    kinds: 4,
    timeLimit: 60,
    goals: [quick(25), UNAIDED],
    drawing: `
      .##.
      ####
      ####
      ####
      .##.`,
  },
  // A seedling
  {
    kinds: 7,
    timeLimit: 60,
    goals: [UNAIDED, streak(9)],
    drawing: `
      ##.##
      ##.##
      .###.
      ..#..
      ..#..
      ..#..
      #####
      .###.`,
  },
  // Cherries
  {
    kinds: 8,
    timeLimit: 75,
    goals: [quick(30), streak(12)],
    drawing: `
      ....##.
      ...##..
      ..#.#..
      .#...#.
      .#...#.
      ###.###
      ###.###
      ###.###`,
  },
  // A pear
  {
    kinds: 9,
    timeLimit: 90,
    goals: [quick(40), UNAIDED],
    drawing: `
      ..##..
      ..##..
      ..##..
      .####.
      .####.
      ######
      ######
      .####.`,
  },
  // An apple
  {
    kinds: 12,
    timeLimit: 120,
    goals: [quick(65), UNAIDED],
    drawing: `
      ....#..
      ...#...
      .##.##.
      #######
      #######
      #######
      #######
      .##.##.`,
  },
  // A tulip
  {
    kinds: 8,
    timeLimit: 105,
    goals: [quick(35), streak(12)],
    drawing: `
      .#.#.#.
      .#####.
      .#####.
      ..###..
      ...#...
      #..#..#
      ##.#.##
      .#####.`,
  },
  // A toadstool
  {
    kinds: 12,
    timeLimit: 135,
    goals: [UNAIDED, streak(11)],
    drawing: `
      ..####..
      .######.
      ##.##.##
      ########
      ###..###
      ...##...
      ...##...
      ..####..
      ..####..`,
  },
  // A basket
  {
    kinds: 14,
    timeLimit: 165,
    goals: [quick(70), UNAIDED],
    drawing: `
      ..####..
      .#....#.
      .#....#.
      .#.##.#.
      ########
      ########
      .######.
      .######.
      ..####..`,
  },
  // A butterfly
  {
    kinds: 14,
    timeLimit: 210,
    goals: [quick(90), streak(9)],
    drawing: `
      ..#..#..
      ...##...
      ##.##.##
      ########
      ########
      .######.
      ..####..
      .######.
      ###..###
      ##....##`,
  },
  // The old tree
  {
    kinds: 18,
    timeLimit: 225,
    goals: [quick(100), streak(8)],
    drawing: `
      ..####..
      .######.
      ########
      ########
      ########
      .######.
      ...##...
      ...##...
      ...##...
      .######.`,
  },
];
