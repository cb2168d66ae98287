import { css, html, nothing, type TemplateResult } from 'lit';
import { toJson } from '../../engine/json.js';
import { memo } from '../../memo.js';
import type { LevelsSummary } from '../../session/courses/levels.js';
import type { Stop } from '../../settings/levels.js';
import { cssVariables } from '../css-variables.js';
import { ourWorld } from '../round-faces.js';
import { emblem } from '../screens/emblem.js';
import type { Screen } from '../screens/kind.js';
import { art, clockSwitch, startActions, statistics, text } from '../screens/parts.js';
import { titleOf } from '../screens/start.js';
import type { Requests, ViewState } from '../state.js';
import { whenNear } from '../when-near.js';
import { ownBoard, scenery, worldName } from '../worlds.js';
import { levelButton, starsTotal } from './levels.js';

type State = ViewState<LevelsSummary>;

/** Levels in a row, from 0 and without `end`, that are in one world. */
export interface Region {
  world: Stop['world'];
  start: number;
  end: number;
}

/** For each stretch of the road in turn, how far across the map its levels stand, in tenths. */
const PATHS = ['5787532357', '3225886324', '8528528526', '3123578974', '6473829155', '7973136865'];
const LEVELS_A_STRETCH = 10;
/** Levels further than this from the player's are drawn as they are scrolled to. */
const DRAWN_AT_ONCE = 60;

export const regionsOf = memo((stops: readonly Stop[]): Region[] => {
  const regions: Region[] = [];
  stops.forEach(({ world }, at) => {
    const last = regions.at(-1);
    if (last && (last.world === world || toJson(last.world) === toJson(world))) last.end++;
    else regions.push({ world, start: at, end: at + 1 });
  });
  return regions;
});

/** A smooth road through so many of the stops. It meets the next stretch in the middle. */
function road(stops: number[], count: number): string {
  const bends = [...stops, 5].map((x, at) => {
    const lean = at < stops.length ? ((stops[at + 1] ?? 5) - (stops[at - 1] ?? 5)) / 5 : 0;
    return `S${x - lean} ${at + 1.5} ${x} ${at + 2}`;
  });
  return count ? `M5 0V.7${bends.slice(0, count).join('')}` : '';
}

function sign({ world, start, end }: Region, { summary, context }: State): unknown {
  const { t } = context.texts;
  const [name, ours] = [worldName(world, t), ourWorld(world)];
  if (!name) return nothing;
  const stars = starsTotal(summary.stars.slice(start, end), t);
  return html`<div class="place">
    ${ours && art(ours.pictures[0])}
    <p><b .textContent=${name}></b><small .textContent=${stars}></small></p>
  </div>`;
}

function stretch(
  region: Region,
  first: number,
  path: string,
  state: State,
  requests: Requests,
): TemplateResult {
  const { summary, setup, context } = state;
  const { round } = context.plan;
  const ours = ourWorld(region.world)?.name;
  const stops = [...path].slice(0, region.end - first).map(Number);
  // There is room for a world's name above its levels.
  const steps = stops.length + 2;
  const stop = (x: number, at: number): TemplateResult =>
    html`<div
      class="stop ${x > (stops[at - 1] ?? 5) ? 'east' : ''} ${x > 5 ? 'far' : ''}"
      ${cssVariables({ x, y: at + 2 })}
    >
      ${levelButton(first + at + 1, state, requests)} ${text('', setup.stops![first + at].name)}
      ${ours && first + at + 1 === round ? html`<i class="marker">${art('fox')}</i>` : nothing}
    </div>`;
  // The road is paved as far as the last open level, which may lie in a later world.
  const paved = Math.max(summary.open.lastIndexOf(true) + 1 - first, 0);
  const isLast = first + stops.length === setup.stops!.length;
  const draw = (): TemplateResult =>
    html`${scenery(ours)}
      <svg class="road" viewBox="0 0 10 ${steps}" preserveAspectRatio="none" aria-hidden="true">
        <path d=${road(stops, isLast ? stops.length : Infinity)}></path>
        <path d=${road(stops, paved)}></path>
      </svg>
      ${first === region.start ? sign(region, state) : nothing} ${stops.map(stop)}`;
  return html`<div
    class="stretch ${ours ? `world-${ours}` : ''}"
    role="group"
    aria-label=${worldName(region.world, context.texts.t) ?? nothing}
    ${cssVariables({ steps })}
    ${ownBoard(region.world)}
    ${whenNear(draw, Math.abs(first - round) < DRAWN_AT_ONCE + 1)}
  ></div>`;
}

/** The start screen of levels on a map: one road through their worlds. */
export function mapScreen(state: State, requests: Requests): Screen {
  const { t } = state.context.texts;
  const title = text('title', titleOf(state));
  const stretches: TemplateResult[] = [];
  for (const region of regionsOf(state.setup.stops!)) {
    for (let first = region.start; first < region.end; first += LEVELS_A_STRETCH)
      stretches.push(
        stretch(region, first, PATHS[stretches.length % PATHS.length], state, requests),
      );
  }
  const content = [
    state.mode
      ? title
      : html`<slot name="intro">${state.setup.entries && emblem(state)}${title}</slot>`,
    text('pill', starsTotal(state.summary.stars, t)),
    statistics(state),
    clockSwitch(state, requests),
    html`<div class="journey">${stretches}</div>`,
  ];
  return { name: 'map', content, actions: startActions(state, requests) };
}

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
  .card .journey {
    --half: min(50% - 30px, 260px);
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    width: calc(100% + 24px);
    max-width: none;
    margin: 0 -12px calc(-1 * var(--gap));
  }
  .map .card .actions {
    padding-top: var(--gap);
  }
  .stretch {
    position: relative;
    flex: 1 0 auto;
    height: calc(var(--steps) * 61.67px);
    background: var(--own-board, var(--llk-board, var(--world-board, var(--board))));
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
    top: calc(var(--y, 0.55) / var(--steps) * 100%);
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
    width: max-content;
    max-width: 90%;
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
    background: var(--llk-accent, var(--world-accent, #c5431c));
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
  .stop > p {
    position: absolute;
    top: 50%;
    left: calc(100% + 8px);
    width: max-content;
    max-width: min(50cqw - 50px, 220px);
    padding: 3px 9px;
    border-radius: 10px;
    background: var(--background);
    font-weight: 600;
    line-height: 1.15;
    translate: 0 -50%;
  }
  .stop.far > p {
    right: calc(100% + 8px);
    left: auto;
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
