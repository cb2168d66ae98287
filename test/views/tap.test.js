import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isTap } from '../../src/input/tap.ts';

const between = (min, max) => fc.integer({ min, max });
const anyTile = between(24, 140).map((side) => ({ left: 0, top: 0, right: side, bottom: side }));
const pointIn = ({ right }) => fc.tuple(between(0, right), between(0, right));
const anywhere = fc.tuple(between(-900, 900), between(-900, 900));

/** A finger at these places on the screen, over a page that follows it by `share` of its travel. */
const pathOf = (places, share = 0) =>
  places.map((screen) => ({
    screen,
    spot: screen.map((value, axis) => value - share * (value - places[0][axis])),
  }));

/** Other children, who rest, slip and sweep as they like on a page that keeps still. */
const anyHands = fc.array(
  fc.array(anywhere, { minLength: 1 }).map((places) => pathOf(places)),
  { maxLength: 9 },
);
const staying = anyTile.chain((tile) =>
  fc.record({ tile: fc.constant(tile), places: fc.array(pointIn(tile), { minLength: 2 }) }),
);
const travel = fc.tuple(between(40, 400), between(0, 359)).map(([length, degrees]) => {
  const angle = (degrees * Math.PI) / 180;
  return ([x, y]) => [x + length * Math.cos(angle), y + length * Math.sin(angle)];
});

const holds = (name, ...parts) =>
  test(name, () => fc.assert(fc.property(...parts), { seed: 35, numRuns: 500 }));

holds(
  'a finger that stays inside its tile has picked it, whatever other hands do',
  staying,
  anyHands,
  fc.boolean(),
  ({ tile, places }, others, isBusy) =>
    isTap({ tile, path: pathOf(places), others, isBrowserBusy: isBusy && others.length > 0 }),
);

holds(
  'one that leaves its tile by more than a slip has not, though it comes back',
  staying,
  anyHands,
  between(17, 300),
  ({ tile, places }, others, gap) => {
    const path = pathOf([...places, [tile.right + gap, 0], places[0]]);
    return !isTap({ tile, path, others, isBrowserBusy: false });
  },
);

holds(
  'one that scrolls the page has not, though its tile stays under it',
  staying,
  travel,
  fc.boolean(),
  ({ tile, places: [first] }, move, comesBack) => {
    const path = pathOf([first, move(first), ...(comesBack ? [first] : [])], 1);
    return !isTap({ tile, path, others: [], isBrowserBusy: true });
  },
);

holds(
  'nor has the still finger of a pinch',
  staying,
  anyHands,
  anywhere,
  travel,
  ({ tile, places: [first] }, others, from, move) => {
    const pinch = pathOf([from, move(from)], 1);
    return !isTap({
      tile,
      path: pathOf([first, first]),
      others: [...others, pinch],
      isBrowserBusy: true,
    });
  },
);

test('a slip that drags the page a little picks, and neither a flick nor the end of a glide does', () => {
  const tile = { left: 0, top: 0, right: 120, bottom: 120 };
  // A browser scrolls by what is left after the first 15 px.
  const after = (pixels) => {
    const path = pathOf(
      [
        [60, 20],
        [60, 20 + pixels],
      ],
      pixels && (pixels - 15) / pixels,
    );
    return isTap({ tile, path, others: [], isBrowserBusy: true });
  };
  assert.deepEqual([18, 30, 0].map(after), [true, false, false]);
});
