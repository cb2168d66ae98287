import type { Board, Pair } from './board.js';
import type { Position } from './deal.js';
import { findMove, type Budget } from './moves.js';
import { mix, seededRandom, type Random } from './random.js';

/** Counted in steps and not in time, so that every machine gives the same answer. */
const SEARCH_STEPS = 150_000;
/** What a removal costs beside one pair examined. */
const REMOVAL_STEPS = 8;

/**
 * The longest line found from this position; it clears the board if it has `pairsLeft` moves.
 * Deciding that is NP-complete, so this follows the known line as far as it holds, plays on at
 * random, and then keeps backing up a random distance to try again.
 */
export function search({ board, line }: Position, steps = SEARCH_STEPS): Pair[] {
  const random = seededRandom('search');
  const budget = { steps };
  let best = playOut(board, line, random, budget);
  while (best.length > 0 && best.length < board.pairsLeft && budget.steps > 0) {
    // Half the tries start afresh: the fault may lie in the first moves.
    const kept = random(2) * random(best.length);
    const attempt = playOut(board, best.slice(0, kept), random, budget);
    if (attempt.length >= best.length) best = attempt;
  }
  return best;
}

/** A match for a tile. Its partner in the known line is the one least likely to be missed. */
export function partnerOf({ board, line }: Position, tile: number): number | undefined {
  const candidates = [...(line.find((pair) => pair.includes(tile)) ?? []), ...board.tiles()];
  return candidates.find((other) => board.has(other) && board.faces.match(tile, other));
}

/** Plays `opening` while it is legal, then any moves, until there is none. */
function playOut(start: Board, opening: Pair[], random: Random, budget: Budget): Pair[] {
  const board = start.copy();
  const line: Pair[] = [];
  const play = (move: Pair): void => {
    board.remove(move[0], move[1]);
    line.push(move);
    budget.steps -= REMOVAL_STEPS;
  };
  for (const move of opening) {
    const [a, b] = move;
    if (!board.has(a) || !board.has(b)) continue;
    if (!board.isLegal(a, b)) break;
    play(move);
  }
  board.groups = board.groups.map((group) => mix(group.slice(), random));
  budget.steps -= 2 * board.pairsLeft;
  while (board.pairsLeft > 0) {
    // A first move is always looked for in full, so that an empty line means a dead end.
    const limit = line.length > 0 ? budget : undefined;
    const move = findMove(board, random(board.groups.length), limit);
    if (!move) break;
    play(move);
  }
  return line;
}
