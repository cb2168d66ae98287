import { NO_DEAD_END, quick, streak, UNAIDED, type Design } from './design.js';

/** Ice: a core to dig for, then frozen edges and ledges, with gravity and stones. */
export const glacier: Design[] = [
  // An ice cube
  {
    kinds: 8,
    timeLimit: 135,
    goals: [quick(60), UNAIDED],
    drawing: `
      ######
      ######
      ##**##
      ##**##
      ######
      ######
      .####.`,
  },
  // Icicles
  {
    kinds: 11,
    gravity: 'down',
    timeLimit: 150,
    goals: [quick(65), streak(11)],
    drawing: `
      #######
      #######
      #######
      #*#*#*#
      *.*.*.*
      *.*.*.*
      ..*.*..
      ..*.*..`,
  },
  // A snowman
  {
    kinds: 12,
    timeLimit: 165,
    goals: [quick(85), streak(12)],
    drawing: `
      ..####..
      .######.
      ..*##*..
      ..####..
      #.#**#.#
      .######.
      ###**###
      ########
      .######.`,
  },
  // A snowflake
  {
    kinds: 19,
    timeLimit: 165,
    goals: [quick(70), streak(12)],
    drawing: `
      ....#....
      .#.###.#.
      .##.#.##.
      ...#*#...
      ###***###
      ###***###
      ...#*#...
      .##.#.##.
      .#.###.#.
      ....#....`,
  },
  // A penguin
  {
    kinds: 16,
    gravity: 'down',
    timeLimit: 255,
    goals: [quick(140), NO_DEAD_END],
    drawing: `
      ..####..
      .#X##X#.
      .######.
      ###**###
      ##****##
      ##****##
      ##****##
      .##**##.
      .######.
      .##..##.`,
  },
  // A mitten
  {
    kinds: 9,
    gravity: 'left',
    timeLimit: 135,
    goals: [quick(60), streak(9)],
    drawing: `
      .###..
      #####.
      #####.
      ######
      ######
      #####.
      .***..
      .***..`,
  },
  // A fir
  {
    kinds: 16,
    gravity: 'up',
    timeLimit: 180,
    goals: [quick(85), NO_DEAD_END],
    drawing: `
      ...**...
      ..####..
      .*####*.
      ..####..
      .*####*.
      *######*
      .######.
      *######*
      ...XX...
      ...XX...`,
  },
  // An igloo
  {
    kinds: 17,
    gravity: 'horizontal-in',
    timeLimit: 225,
    goals: [UNAIDED, NO_DEAD_END],
    drawing: `
      ...##...
      ..*##*..
      .##**##.
      .######.
      #**##**#
      ########
      *##XX##*
      ##X..X##
      ##X..X##`,
  },
  // An iceberg
  {
    kinds: 23,
    gravity: 'up',
    timeLimit: 195,
    goals: [quick(100), streak(10)],
    drawing: `
      ...#....
      ..###...
      ..####..
      .######.
      X******X
      ########
      .##**##.
      .##**##.
      ..####..
      ...##...`,
  },
  // The ice castle
  {
    kinds: 21,
    gravity: 'vertical-in',
    timeLimit: 315,
    goals: [quick(190), streak(10)],
    drawing: `
      #...#...#
      #..###..#
      ##.*#*.##
      ##.###.##
      #*##*##*#
      #########
      X*#####*X
      ###***###
      ###*.*###
      ##X*.*X##`,
  },
];
