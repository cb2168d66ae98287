import type { LianLianKanEventMap, ScoreDetail, TileInfo } from '../events.js';
import type { SessionEvent } from '../session/events.js';
import type { RoundView } from '../session/view.js';
import type { RoundFaces } from '../views/round-faces.js';

type Detail<Type extends keyof LianLianKanEventMap> = LianLianKanEventMap[Type]['detail'];

/** An event for the page. Only `beforestart` can be cancelled. */
export function pageEvent<Type extends keyof LianLianKanEventMap>(
  type: Type,
  detail: Detail<Type>,
): Event {
  const cancelable = type === 'beforestart';
  return new CustomEvent(type, { bubbles: true, composed: true, cancelable, detail });
}

function resultOf({ game, plan, score }: RoundView, stars: number | null = null): Event {
  const result = {
    score,
    roundScore: game.score,
    round: plan.round,
    elapsed: game.elapsed,
    timeLimit: plan.rules.timeLimit,
    record: game.record,
  };
  if (game.status === 'won') return pageEvent('win', { ...result, stars });
  return pageEvent('lose', { ...result, reason: game.details.gaveUp ? 'gave-up' : 'time' });
}

/** What the page is told of one of the session's events. */
export function toPageEvents(
  event: SessionEvent,
  round: RoundView | undefined,
  faces: RoundFaces,
): Event[] {
  const describe = (face: number, copy = 0): TileInfo => {
    const looks = faces.get(face)!;
    const { name, entry, side } = looks[copy % looks.length];
    return { name, entry, side };
  };
  if (event.type === 'status') {
    return [pageEvent('statechange', { status: event.status, previous: event.previous })];
  }
  if (event.type === 'saved') return [pageEvent('savechange', null)];
  if (!round) return [];
  if (event.type === 'ended') return [resultOf(round, event.stars)];
  if (event.type === 'complete') return [pageEvent('complete', event.result)];
  if (event.type === 'selected')
    return [pageEvent('pick', { tile: describe(event.face, event.copy) })];
  if (event.type === 'powerup') {
    const { name } = event;
    return [pageEvent('powerup', { name, remaining: round.game.remaining[`${name}s`] })];
  }
  if (!('faces' in event)) return [];
  const tiles = event.faces.map((face, at) =>
    describe(face, event.copies[at]),
  ) as ScoreDetail['tiles'];
  if (event.type === 'refused') {
    const picked = round.selected ? [pageEvent('pick', { tile: tiles[1] })] : [];
    return [pageEvent('mismatch', { reason: event.reason, tiles }), ...picked];
  }
  const { score, game } = round;
  return [pageEvent('score', { score, points: event.points, pairsLeft: game.pairsLeft, tiles })];
}

/** Fires events in order, also when a listener calls a method that causes more. A function is called in its turn. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: (Event | (() => void))[] = [];
  #isFiring = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  fire(events: (Event | (() => void))[]): void {
    this.#waiting.push(...events);
    if (this.#isFiring) return;
    this.#isFiring = true;
    for (let next; (next = this.#waiting.shift());) {
      if (typeof next === 'function') next();
      else this.#target.dispatchEvent(next);
    }
    this.#isFiring = false;
  }
}
