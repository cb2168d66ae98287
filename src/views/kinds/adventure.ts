import { html } from 'lit';
import type { LevelsSummary } from '../../session/courses/levels.js';
import { cssVariables } from '../css-variables.js';
import { ourWorld } from '../round-faces.js';
import type { KindScreens, Screen } from '../screens/kind.js';
import { art, glory, text } from '../screens/parts.js';
import type { Requests, ViewState } from '../state.js';
import { worldName } from '../worlds.js';
import { levelCard, levelResult, levels } from './levels.js';
import { mapScreen, regionsOf, type Region } from './map.js';

type State = ViewState<LevelsSummary>;

const MOST_IN_PARADE = 6;

/** The worlds by their mascots, as far as the player has come. An owner's own have none. */
function parade(regions: Region[], done: number): unknown {
  const worlds = regions.flatMap(({ world }) => ourWorld(world) ?? []);
  if (worlds.length < regions.length || worlds.length > MOST_IN_PARADE) return undefined;
  return html`<div class="parade">
    ${worlds.map(
      ({ name, pictures }, index) =>
        html`<i class=${index < done ? `world-${name}` : 'ahead'} ${cssVariables({ index })}
          >${art(pictures[0])}</i
        >`,
    )}
  </div>`;
}

/** The last level of a world shows the way on to the next; and the last of all, every world. */
function result(state: State, requests: Requests): Screen {
  const { plan, texts } = state.context;
  const { t } = texts;
  const regions = regionsOf(state.setup.stops!);
  const done = regions.findIndex(({ end }) => end === plan.round) + 1;
  const [world, next] = [regions[done - 1]?.world, regions[done]];
  const [name, nextName] = [worldName(world, t), worldName(next?.world, t)];
  if (!name || regions.length < 2 || state.status !== 'won')
    return levelResult(state, requests, { exitLabel: 'map' });
  const screen = levelResult(state, requests, {
    exitLabel: 'map',
    crown: glory((next && ourWorld(world)?.pictures[0]) ?? 'crown'),
    title: next && t('worldDone', { name }),
    underTitle: [parade(regions, done), text('pill', nextName && `${t('isNew')} · ${nextName}`)],
  });
  return { ...screen, world: ourWorld(next?.world)?.name };
}

export const adventure: KindScreens<LevelsSummary> = {
  ...levels,
  ready: (state, requests) => (state.hasControls ? mapScreen : levels.ready)(state, requests),
  card: (state, requests) => levelCard(state, requests, 'map'),
  result,
  exitLabel: 'map',
};
