import { challengeFor } from '../../src/plans/challenge.ts';
import { newSession } from './session.js';

/** Pages over one storage. Each opens on `date`, and its presses are a player's. */
export function browser(store = new Map()) {
  return {
    store,
    open(settings, date = '2026-12-25') {
      const tab = newSession({}, store);
      tab.world.date = date;
      const { events } = tab.configure({ storageKey: 'k', ...settings });
      const press = (type, intent) => {
        if (intent) tab.run('intend', { intent });
        return tab.run(type, { byPlayer: true });
      };
      const play = (pairs, choices) => {
        if (choices) tab.run('choose', { choices });
        tab.run(tab.session.status === 'paused' ? 'resume' : 'start');
        tab.world.seconds += 1;
        if (pairs === 'all') tab.win();
        else for (let pair = 0; pair < pairs; pair++) tab.match();
        return page;
      };
      const invite = ({ session }) =>
        tab.run('invite', {
          challenge: challengeFor(tab.player.position.owners, session.round.game.record),
        });
      const page = {
        ...tab,
        press,
        play,
        invite,
        told: events.flatMap(({ notice }) => notice ?? []),
      };
      return page;
    },
  };
}

export const standing = ({ session: { view } }) => [view.status, view.plan.round, view.score];

export const send = (from, to) => to.run('import', { text: from.session.exportSave() });
