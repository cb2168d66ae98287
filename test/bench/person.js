// A simulated player who has to look for each move. Its times are assumptions, not measurements.
import { Game } from '../../src/engine/index.ts';
import { occupiedCells, randomSource } from '../support/reference.js';

/** Seconds, at pace 1. */
const PICK_A_TILE = 0.25;
const SCAN_A_TILE = 0.012;
const TRACE_A_PATH = 0.2;
const TAP_A_PAIR = 1;
const WATCH_A_SLIDE = 0.3;
const TAKE_IN_A_BOARD = 2;
const PATIENCE = 15;
const FREEZE_BELOW = 8;
/** The chance in 100 of overlooking a move, by its path's turns. */
const OVERLOOKS = [5, 15, 35];
/** A tile with an open side is this many times as likely to be tried as a buried one. */
const OPEN_WEIGHT = 6;
const UNDOS_TRIED = 3;

/** How long each kind of player takes, beside a typical one. */
export const PACES = { typical: 1, slow: 1.5 };

/** The free tiles, each as often as it is likely to catch the eye. */
function tilesToTry({ board, obstacles }) {
  const [stones, ice] = [obstacles.stones, obstacles.ice].map((list) => new Set(list.map(String)));
  const isEmpty = (row, column) => !board[row]?.[column] && !stones.has(`${row},${column}`);
  return occupiedCells(board).flatMap(([row, column]) => {
    if (ice.has(`${row},${column}`)) return [];
    const isOpen = [-1, 1].some((by) => isEmpty(row + by, column) || isEmpty(row, column + by));
    return Array(isOpen ? OPEN_WEIGHT : 1).fill([row, column]);
  });
}

/** Tries tile after tile: scans the board for its twins, and traces a path to each. */
function lookForMove(game, random) {
  const { board } = game;
  const tiles = occupiedCells(board);
  let untried = tilesToTry(game);
  let seconds = 0;
  while (seconds < PATIENCE) {
    if (untried.length === 0) untried = tilesToTry(game);
    const tile = untried[random(untried.length)];
    untried = untried.filter((other) => other !== tile);
    seconds += PICK_A_TILE + SCAN_A_TILE * tiles.length;
    const distance = ([row, column]) => Math.abs(row - tile[0]) + Math.abs(column - tile[1]);
    const twins = tiles
      .filter((other) => board[other[0]][other[1]] === board[tile[0]][tile[1]] && distance(other))
      .sort((a, b) => distance(a) - distance(b));
    for (const twin of twins) {
      seconds += TRACE_A_PATH;
      const path = game.link(tile, twin);
      if (path && random(100) >= OVERLOOKS[path.length - 2]) return { move: [tile, twin], seconds };
    }
  }
  return { seconds };
}

/** At a dead end: go back a few moves, further each time; then shuffle, bomb, or give up. */
function escape(game, random, think) {
  const { deadEnds } = game.details;
  think(TAKE_IN_A_BOARD);
  if (deadEnds <= UNDOS_TRIED && game.undo()) {
    for (let more = 2 * deadEnds - 1; more > 0 && game.undo(); more--) think(TAP_A_PAIR / 2);
    return;
  }
  const tiles = tilesToTry(game);
  if (game.shuffle() || game.bomb(tiles[random(tiles.length)])) think(TAKE_IN_A_BOARD);
  else game.giveUp();
}

/** Plays one round to its end, without planning ahead, and returns the game. */
export function playAsPerson(options, seed, pace = PACES.typical) {
  const game = new Game({ ...options, seed });
  const random = randomSource(seed);
  const think = (seconds) => game.advance(seconds * pace);
  think(TAKE_IN_A_BOARD);
  while (game.status === 'playing') {
    if (game.isStuck) {
      escape(game, random, think);
      continue;
    }
    if (game.timeLeft < FREEZE_BELOW) game.freeze();
    const { move, seconds } = lookForMove(game, random);
    think(seconds);
    const cells = move ?? game.hint();
    if (!cells) continue;
    think(TAP_A_PAIR);
    const outcome = game.play({ name: 'match', cells });
    if (outcome?.slides.length) think(WATCH_A_SLIDE);
    if (outcome?.reshuffled) think(TAKE_IN_A_BOARD);
  }
  return game;
}
