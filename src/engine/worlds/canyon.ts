import { NO_DEAD_END, quick, streak, UNAIDED, type Design } from './design.js';

/** Stones: they block lines, and then hold up falling tiles. */
export const canyon: Design[] = [
  // A boulder
  {
    kinds: 8,
    timeLimit: 120,
    goals: [quick(50), UNAIDED],
    drawing: `
      .####.
      ######
      ##XX##
      ##XX##
      ######
      ######
      .####.`,
  },
  // A cactus
  {
    kinds: 12,
    timeLimit: 105,
    goals: [quick(50), streak(15)],
    drawing: `
      ...##...
      ...##.##
      ##.##.##
      ##.##.##
      ##.#####
      #####...
      ...##...
      X..##..X
      XX####XX`,
  },
  // An arch
  {
    kinds: 14,
    timeLimit: 165,
    goals: [UNAIDED, NO_DEAD_END],
    drawing: `
      .######.
      ########
      ###XX###
      ##X..X##
      ##X..X##
      ##....##
      ##....##
      ###..###
      XX#..#XX`,
  },
  // A rockfall
  {
    kinds: 14,
    gravity: 'down',
    timeLimit: 210,
    goals: [quick(90), streak(8)],
    drawing: `
      #######
      #X###X#
      #######
      ###X###
      #######
      #X###X#
      #######
      ...X...`,
  },
  // A mine
  {
    kinds: 20,
    timeLimit: 195,
    goals: [quick(95), UNAIDED],
    drawing: `
      ..XXXX..
      .X####X.
      X######X
      ########
      ###..###
      X##..##X
      X##..##X
      ########
      ########
      XX.XX.XX`,
  },
  // A campfire
  {
    kinds: 9,
    gravity: 'up',
    timeLimit: 90,
    goals: [quick(40), streak(9)],
    drawing: `
      ...#...
      ..##...
      ..###..
      .#####.
      .#####.
      .#####.
      X#####X
      .XX.XX.`,
  },
  // A rattlesnake
  {
    kinds: 15,
    gravity: 'left',
    timeLimit: 180,
    goals: [NO_DEAD_END, streak(9)],
    drawing: `
      .....###
      .#######
      .###XXX.
      .######.
      .XXX###.
      .######.
      .###XXX.
      .######.
      .....##.
      #######.`,
  },
  // A sandglass
  {
    kinds: 15,
    gravity: 'down',
    timeLimit: 240,
    goals: [UNAIDED, NO_DEAD_END],
    drawing: `
      XXX..XXX
      ########
      ########
      .######.
      .X####X.
      .X####X.
      ..####..
      .######.
      ########
      XXX..XXX`,
  },
  // An eagle
  {
    kinds: 22,
    gravity: 'horizontal-out',
    timeLimit: 240,
    goals: [quick(105), streak(9)],
    drawing: `
      #..##..#
      ##.##.##
      ########
      ########
      .##XX##.
      ..#XX#..
      ..####..
      .######.
      .#.##.#.
      XX.XX.XX`,
  },
  // The cliff palace
  {
    kinds: 20,
    gravity: 'down',
    timeLimit: 285,
    goals: [quick(150), UNAIDED],
    drawing: `
      ...###...
      ...#X#...
      .#######.
      .#X###X#.
      .#######.
      #########
      #X##X##X#
      #########
      ###X.X###
      ###X.X###`,
  },
];
