import { NO_DEAD_END, quick, streak, UNAIDED, type Design } from './design.js';

/** Gravity: one direction at a time, then halves that slide different ways. */
export const lagoon: Design[] = [
  // A drop
  {
    kinds: 7,
    gravity: 'down',
    timeLimit: 90,
    goals: [quick(35), UNAIDED],
    drawing: `
      ..#..
      ..#..
      .###.
      .###.
      #####
      #####
      #####
      .###.`,
  },
  // A jellyfish
  {
    kinds: 10,
    gravity: 'up',
    timeLimit: 105,
    goals: [quick(45), streak(13)],
    drawing: `
      ..###..
      .#####.
      #######
      #######
      .#.#.#.
      .#.#.#.
      .#.#.#.
      #..#..#`,
  },
  // A sailing boat
  {
    kinds: 13,
    gravity: 'left',
    timeLimit: 135,
    goals: [quick(60), streak(12)],
    drawing: `
      ...#....
      ...##...
      ..####..
      .######.
      ########
      ...#....
      ########
      .######.
      ..####..`,
  },
  // An angelfish
  {
    kinds: 13,
    gravity: 'right',
    timeLimit: 150,
    goals: [quick(65), streak(13)],
    drawing: `
      ...##...
      ..###...
      .#####.#
      ########
      ##.####.
      ########
      .#####.#
      ..###...
      ...##...`,
  },
  // A scallop
  {
    kinds: 16,
    gravity: 'down',
    timeLimit: 210,
    goals: [quick(105), NO_DEAD_END],
    drawing: `
      ..####..
      .######.
      ########
      ########
      ########
      .######.
      ..####..
      ...##...
      .######.`,
  },
  // Bubbles
  {
    kinds: 9,
    gravity: 'up',
    timeLimit: 90,
    goals: [quick(35), streak(14)],
    drawing: `
      ....##.
      ...####
      ...####
      ....##.
      .##....
      ####...
      ####...
      .##..##
      .....##`,
  },
  // A crab
  {
    kinds: 14,
    gravity: 'horizontal-in',
    timeLimit: 150,
    goals: [NO_DEAD_END, streak(14)],
    drawing: `
      ##....##
      #.#..#.#
      ##....##
      .#.##.#.
      .######.
      ########
      .######.
      ########
      #......#`,
  },
  // An anchor
  {
    kinds: 18,
    gravity: 'vertical-out',
    timeLimit: 165,
    goals: [quick(70), streak(13)],
    drawing: `
      ..####..
      ..#..#..
      ..####..
      ...##...
      .######.
      ...##...
      #..##..#
      ##.##.##
      ########
      .######.`,
  },
  // Waves
  {
    kinds: 20,
    gravity: 'horizontal-shear',
    timeLimit: 180,
    goals: [quick(85), UNAIDED],
    drawing: `
      .##..##.
      ########
      ########
      ........
      .##..##.
      ########
      ########
      ........
      .##..##.
      ########`,
  },
  // A turtle
  {
    kinds: 17,
    gravity: 'in',
    timeLimit: 255,
    goals: [quick(125), UNAIDED],
    drawing: `
      ...##...
      ...##...
      ##.##.##
      .######.
      ########
      ########
      ########
      .######.
      ########
      #..##..#`,
  },
];
