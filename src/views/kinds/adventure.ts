import { css, html, nothing, type TemplateResult } from 'lit';
import { LEVELS_A_WORLD } from '../../engine/adventure.js';
import type { LevelsSummary } from '../../session/courses/levels.js';
import { WORLDS, type World, type WorldName } from '../../tiles/worlds.js';
import { cssVariables } from '../css-variables.js';
import type { KindScreens, Screen } from '../screens/kind.js';
import { titleOf } from '../screens/start.js';
import { art, clockSwitch, glory, startActions, statistics, text } from '../screens/parts.js';
import type { Requests, ViewState } from '../state.js';
import { scenery } from '../worlds.js';
import { levelButton, levelCard, levelResult, levels, starsTotal } from './levels.js';

type State = ViewState<LevelsSummary>;

/** How far across the map each of a world's levels stands, in tenths. */
const PATHS: Record<WorldName, string> = {
  orchard: '5787532357',
  lagoon: '3225886324',
  canyon: '8528528526',
  glacier: '3123578974',
  volcano: '6473829155',
  cosmos: '7973136865',
};
/** A world is this many steps tall: its levels, and room for its name. */
const STEPS = LEVELS_A_WORLD + 2;

/** A smooth road through so many of the stops. It meets the roads of the other worlds in the middle. */
function road(stops: number[], count = STEPS): string {
  const bends = [...stops, 5].map((x, at) => {
    const lean = at < stops.length ? ((stops[at + 1] ?? 5) - (stops[at - 1] ?? 5)) / 5 : 0;
    return `S${x - lean} ${at + 1.5} ${x} ${at + 2}`;
  });
  return count ? `M5 0V.7${bends.slice(0, count).join('')}` : '';
}

function stretch(
  { name, pictures }: World,
  index: number,
  state: State,
  requests: Requests,
): TemplateResult {
  const {
    plan,
    texts: { t },
  } = state.context;
  const first = index * LEVELS_A_WORLD;
  const stars = state.summary.stars.slice(first, first + LEVELS_A_WORLD);
  const stops = [...PATHS[name]].map(Number);
  // The road is paved as far as the last open level, which may lie in a later world.
  const paved = Math.max(state.summary.open.lastIndexOf(true) + 1 - first, 0);
  const stop = (x: number, at: number): TemplateResult =>
    html`<div
      class="stop ${x > (stops[at - 1] ?? 5) ? 'east' : ''}"
      ${cssVariables({ x, y: (at + 2) / STEPS })}
    >
      ${levelButton(first + at + 1, state, requests)}
      ${first + at + 1 === plan.round ? html`<i class="marker">${art('fox')}</i>` : nothing}
    </div>`;
  return html`<div class="stretch world-${name}" role="group" aria-label=${t(name)}>
    ${scenery(name)}
    <svg class="road" viewBox="0 0 10 ${STEPS}" preserveAspectRatio="none" aria-hidden="true">
      <path d=${road(stops)}></path>
      <path d=${road(stops, paved)}></path>
    </svg>
    <div class="place">
      ${art(pictures[0])}
      <p><b .textContent=${t(name)}></b><small .textContent=${starsTotal(stars, t)}></small></p>
    </div>
    ${stops.map(stop)}
  </div>`;
}

/** The adventure's start screen: one road through six worlds. */
function adventureMap(state: State, requests: Requests): Screen {
  const { t } = state.context.texts;
  const title = text('title', titleOf(state));
  const content = [
    state.mode ? title : html`<slot name="intro">${title}</slot>`,
    text('pill', starsTotal(state.summary.stars, t)),
    statistics(state),
    clockSwitch(state, requests),
    html`<div class="journey">
      ${WORLDS.map((world, index) => stretch(world, index, state, requests))}
    </div>`,
  ];
  return { name: 'map', content, actions: startActions(state, requests) };
}

/** The last level of a world shows the way on to the next; and the last of all, every world. */
function result(state: State, requests: Requests): Screen {
  const {
    plan,
    texts: { t },
  } = state.context;
  const done = plan.round / LEVELS_A_WORLD;
  const [world, next] = [WORLDS[done - 1], WORLDS[done]];
  if (!world || state.status !== 'won') return levelResult(state, requests, { exitLabel: 'map' });
  const parade = html`<div class="parade">
    ${WORLDS.map(
      ({ name, pictures }, index) =>
        html`<i class=${index < done ? `world-${name}` : 'ahead'} ${cssVariables({ index })}
          >${art(pictures[0])}</i
        >`,
    )}
  </div>`;
  const screen = levelResult(state, requests, {
    exitLabel: 'map',
    crown: glory(next ? world.pictures[0] : 'crown'),
    title: next && t('worldDone', { name: t(world.name) }),
    underTitle: [parade, text('pill', next && `${t('isNew')} · ${t(next.name)}`)],
  });
  return { ...screen, world: next?.name };
}

export const adventure: KindScreens<LevelsSummary> = {
  ...levels,
  ready: (state, requests) => (state.hasControls ? adventureMap : levels.ready)(state, requests),
  card: (state, requests) => levelCard(state, requests, 'map'),
  result,
  exitLabel: 'map',
};

export const mapStyles = css`
  .full .overlay.map {
    padding: 0;
  }
  .map .card {
    width: 100%;
    height: 100%;
    padding-top: 54px;
    border-radius: inherit;
  }
  .map .pill {
    position: sticky;
    top: -38px;
    z-index: 1;
    box-shadow: 0 0 0 3px var(--background);
  }
  .card .journey {
    --half: min(50% - 30px, 260px);
    width: calc(100% + 24px);
    max-width: none;
    margin: 0 -12px calc(-1 * var(--gap));
  }
  .map .card .actions {
    padding-top: var(--gap);
  }
  .stretch {
    position: relative;
    height: 740px;
    background: var(--llk-board, var(--world-board));
  }
  .stretch:last-child {
    margin-bottom: 4px;
  }
  .road {
    position: absolute;
    left: calc(50% - var(--half));
    width: calc(2 * var(--half));
    height: 100%;
    fill: none;
    stroke: var(--llk-link, #fff3d6);
    stroke-width: 16;
  }
  .road path {
    vector-effect: non-scaling-stroke;
  }
  .road :first-child {
    stroke-width: 7;
    stroke-linecap: round;
    stroke-dasharray: 0 15;
    opacity: 0.7;
  }
  .place,
  .stop {
    position: absolute;
    top: calc(var(--y, 0.046) * 100%);
    left: calc(50% + var(--half) * (var(--x, 5) - 5) / 5);
    translate: -50% -50%;
  }
  .place {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 5px 16px;
    border-radius: 16px;
    background: var(--background);
    box-shadow: 0 3px 6px #0006;
    white-space: nowrap;
  }
  .place b {
    display: block;
    font-size: 18px;
  }
  .place svg,
  .marker,
  .parade i {
    display: grid;
    width: 40px;
  }
  .stop .level {
    width: 56px;
    height: 56px;
    border: 3px solid #fff;
    border-radius: 50%;
    background: var(--llk-accent, var(--world-accent));
    color: var(--llk-accent-text, #fff);
    box-shadow: 0 3px 6px #0006;
    font-size: 17px;
    line-height: 1.1;
    outline-color: #fff;
  }
  .stop .level:disabled {
    opacity: 1;
    border-color: #fff5;
    background: #28323c;
    color: #fffc;
    scale: 0.82;
  }
  .stop .level[aria-current='true'] {
    border: 3px solid #ffc528;
    box-shadow: 0 0 0 6px #ffc52866;
  }
  .marker {
    position: absolute;
    inset: -34px auto auto -26px;
    padding: 5px;
    border-radius: 50% 50% 0;
    background: #fff;
    box-shadow: 0 3px 6px #0006;
    pointer-events: none;
    animation: hop 0.9s 4;
  }
  /* The marker stands clear of the level before. */
  .east .marker {
    inset: -34px -26px auto auto;
    border-radius: 50% 50% 50% 0;
  }
  .parade {
    display: flex;
    gap: 4px;
  }
  .parade i {
    padding: 6px;
    border-radius: 50%;
    background: var(--world-board);
    animation: land 0.5s calc(0.6s + var(--index) * 0.15s) backwards;
  }
  .parade .ahead {
    filter: grayscale(1) opacity(0.3);
  }
`;
