import { Saves } from '../../src/session/saves.ts';
import { Session } from '../../src/session/session.ts';
import { setupOf } from './settings.js';

/** A session under these settings, with a clock and a calendar that only the test moves. */
export function newSession(settings = {}) {
  const world = { seconds: 0, date: '2026-12-25', isAway: false };
  const session = new Session(
    { now: () => world.seconds * 1000, today: () => world.date, isPresent: () => !world.isAway },
    new Saves(),
  );
  const run = (type, fields) => session.run({ type, ...fields });
  const configure = (given) => run('configure', { setup: setupOf(given), overruled: [] });
  const match = (move = session.round.game.solution()[0]) =>
    move.flatMap((cell) => run('pick', { cell }).events);
  const win = () => session.round.game.solution().flatMap(match);
  configure(settings);
  return { session, world, run, configure, match, win };
}

export const typesOf = (events) =>
  events.map(({ type, status }) => (type === 'status' ? status : type));
