import { Session } from '../../src/session/session.ts';
import { setupOf } from './settings.js';

/** A map that stands in for `localStorage`. It is full while its `isFull` is set. */
const asStorage = (map) => ({
  getItem: (name) => map.get(name) ?? null,
  removeItem: (name) => map.delete(name),
  setItem(name, text) {
    if (map.isFull) throw new Error('Full');
    map.set(name, text);
  },
});

/** A session under these settings, with a clock and a calendar that only the test moves. */
export function newSession(settings = {}, store = new Map()) {
  const world = { seconds: 0, date: '2026-12-25', isAway: false };
  const session = new Session({
    store: () => asStorage(store),
    now: () => world.seconds * 1000,
    today: () => world.date,
    isPresent: () => !world.isAway,
  });
  const run = (type, fields) => session.run({ type, ...fields });
  const configure = ({ reward, ...given }) =>
    run('configure', {
      setup: setupOf(given),
      storageKey: given.storageKey,
      reward,
      overruled: [],
    });
  const match = (move = session.round.game.solution()[0]) =>
    move.flatMap((cell) => run('pick', { cell }).events);
  const win = () => session.round.game.solution().flatMap(match);
  configure(settings);
  const summary = () => session.view.summary;
  return { session, summary, player: session.player, world, run, configure, match, win };
}

export const typesOf = (events) =>
  events.map(({ type, status }) => (type === 'status' ? status : type));
