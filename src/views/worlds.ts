import { css, html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Translate } from '../i18n/translator.js';
import type { Stop } from '../settings/levels.js';
import type { WorldName } from '../tiles/worlds.js';
import { cssVariables } from './css-variables.js';

/** A filled shape or, with a width, a line with round ends. A line of no length is a dot. */
type Layer = [colour: string, d: string, width?: number];

interface Scene {
  /** Hangs from the top right corner. */
  sky: Layer[];
  /** Stands on the middle of the bottom edge. It runs from -200 to 200, and repeats. */
  land: Layer[];
}

/** A shape, given in relative steps, at each of some places such as `10-20,30-40`. */
const at = (places: string, shape = 'h0'): string =>
  places
    .split(',')
    .map((place) => `M${place}${shape}`)
    .join('');

/** Land under a skyline that starts at this height and spans 400. */
const ground = (height: number, skyline: string): string => `M-200 0v-${height}${skyline}h1V0z`;

/** A sun or moon in its halo. */
const orb = (colour: string, width: number): Layer[] => [
  [`${colour}1`, 'M-48 44h0', width * 2.6],
  [`${colour}1`, 'M-48 44h0', width * 1.7],
  [`${colour}b`, 'M-48 44h0', width],
];

const clouds = (colour: string): Layer => [
  colour,
  at(
    '-128 62,-236 30,-390 70,-560 38,-760 58,-980 34,-1240 62,-1500 40',
    'a9 9 0 0 1 10-12a13 13 0 0 1 25-2a9 9 0 0 1 14 14z',
  ),
];

/** Dots that look scattered, over a sky as wide as any strip and as tall as any phone. */
function specks(colour: string, width: number, count: number): Layer {
  const place = (i: number): string => `${-((i * i * 37 + i * count) % 1999)} ${i ** 3 % 479}`;
  return [colour, at([...Array(count).keys()].map(place).join()), width];
}

const aurora = (height: number, width: number): Layer => [
  '#6fc2',
  `M60 ${height}q-110 60-220 10${'t-220 0'.repeat(8)}`,
  width,
];

const wave = (height: number, swell: number): string =>
  ground(height, `q12.5 ${swell} 25 0${'t25 0'.repeat(15)}`);

const TREES = '-168-58,-92-52,-58-42,70-48,104-56,176-56';
const PALMS = '-82-32,96-30';

const SCENES: Record<WorldName, Scene> = {
  orchard: {
    sky: [...orb('#ffd', 26), clouds('#fff3')],
    land: [
      ['#4c9659', ground(78, 'q50-30 110-6t130-12t160 18')],
      ['#337f46', ground(46, 'q60-16 130 4t140 0t130-4')],
      ['#543', at(TREES, 'v26'), 4],
      ['#1c6440', at(TREES, 'm-7 0h0m7-9h0m7 9h0'), 21],
      ['#e65', at(TREES, 'm-9 1h0m8-12h0m4 13h0m7-6h0'), 4],
      ['#1b5c3b', ground(18, 'q70 12 170-4t230 4')],
      ['#fde9', at('-150-8,-76-6,-40-12,8-9,46-15,88-8,150-14'), 2.5],
    ],
  },
  lagoon: {
    sky: [...orb('#fff', 24), clouds('#fff3')],
    land: [
      ['#17788a', 'M-60-69q22-26 40-14q18-22 52 14zM130-69q26-20 56 0z'],
      ['#1b9bab', ground(70, 'h400')],
      ['#fff4', at('-170-60,-36-61,14-53,48-63,140-56', 'h18'), 1.5],
      ['#128599', wave(44, 5)],
      ['#c9b583', at(PALMS, 'm-38 8q38-26 76 0z')],
      ['#654', at(PALMS, 'q-3-30 7-54'), 4],
      [
        '#0b5c4e',
        at(
          PALMS,
          'm7-54q-22-10-35 12q18-11 35-12q-12-22-33-12q19 2 33 12q6-24 27-19q-17 6-27 19q25-12 35 9q-18-9-35-9q20 6 19 27q-7-17-19-27q-19 6-20 26q8-16 20-26',
        ),
      ],
      ['#0d7089', wave(26, -6)],
      ['#0a5875', wave(12, 6)],
    ],
  },
  canyon: {
    sky: [...orb('#fdb', 34), clouds('#fca2')],
    land: [
      [
        '#a9503f',
        ground(
          60,
          'h20l10-34h44l8 30l50 6l8-24h26l6 22h40l10-48h14l3 12h30l12 40l50-4l8-20h30l8 20h23',
        ),
      ],
      [
        '#853731',
        ground(
          36,
          'l60-6l14-24l4-52h12l3 22h6l2-14h10l6 48l24 24l130 4l20-18l6-32h46l6 32l20 16h31',
        ),
      ],
      ['#fa73', 'M-124-80h34m-36 10h38M98-72h48m-50 9h52', 2],
      ['#5e2628', ground(20, 'q80-14 190 0t210 0')],
      ['#354a35', at('-44-14,72-8,172-14', 'v-36m-10 10v6q0 7 10 7m10-16v4q0 7-10 7'), 6],
    ],
  },
  glacier: {
    sky: [aurora(44, 46), aurora(52, 18), specks('#fff8', 2.2, 320)],
    land: [
      ['#5284b8', ground(56, 'l40-34l30 24l56-60l56 70l36-30l26 20l44-48l52 56l30-20l30 22')],
      [
        '#a9cbe8',
        'M-74-126l24 30l-14-6l-8 12l-9-13l-17 3zM88-114l22 24l-14-4l-8 9l-7-11l-13 4zM-160-90l15 12l-14-2l-16 4z',
      ],
      ['#2346', 'M-74-126l56 70l-40 26l-14-60zM88-114l52 56l-38 28l-14-55z'],
      ['#6396c4', ground(34, 'q70-18 170-2t230 2')],
      ['#17466a', at('-150-66,-92-62,-70-52,62-50,86-58,164-56', 'l9 16h-4l8 16h-26l8-16h-4z')],
      ['#3f73a6', ground(14, 'q90 12 200-4t200 4')],
    ],
  },
  volcano: {
    sky: [clouds('#0003'), specks('#f838', 2, 240)],
    land: [
      ['#f631', 'M0-104h0', 130],
      ['#f632', 'M0-104h0', 76],
      ['#3a1c28', 'M2-122h0m12-16h8m12-16h22m4-12h14', 24],
      ['#4a1c26', ground(52, 'l44-26l40 22l36-10l160 4l44-24l40 30l36 4')],
      ['#2c151e', ground(24, 'q140-10 180-80q20 6 40 0q40 70 180 80')],
      [
        '#e8532b',
        'M-20-104q20-5 40 0l6 12q-9-4-10 6t8 30q-16-12-18-32q-5-6-7 6t-9 44q-5-24-1-44q-3-8-16-8z',
      ],
      ['#c42', wave(17, 4)],
      ['#1c0f16', ground(16, 'l50-10l60 16l50-6l50 10l70-8l50-14l70 12')],
    ],
  },
  cosmos: {
    sky: [
      specks('#fff8', 1.2, 900),
      specks('#cdfc', 2.2, 170),
      ['#b7e', 'M-52 46h0', 38],
      ['#4288', 'M-39 32a19 19 0 0 1-26 28q25-4 26-28'],
      ['#fcdb', 'M-71 45c-34 18-6 22 22 9s46-29 12-20', 2.5],
      ['#5bc', 'M-172 84h0', 11],
      [
        '#fffb',
        at('-120 30,-26 130,-250 48,-150 170,-480 60', 'q0 5 5 5q-5 0-5 5q0-5-5-5q5 0 5-5'),
      ],
    ],
    land: [
      ['#4b3d94', ground(40, 'l30-14l30 12l50-16l40 18q70 6 110-4l30-18l40 20l40-8l30 10')],
      ['#342a73', ground(24, 'q100-16 200-4t200 4')],
      ['#231b56', at('-160-16,-84-19,-20-9,48-12,130-9', 'a13 4 0 1 0 0-.1')],
    ],
  },
};

const paths = (layers: Layer[]): TemplateResult[] =>
  layers.map(([colour, d, width]) =>
    width
      ? svg`<path d=${d} fill="none" stroke=${colour} stroke-width=${width}></path>`
      : svg`<path d=${d} fill=${colour}></path>`,
  );

/**
 * A world's scenery, to go first in a positioned element of the class `world-NAME`. Sky and land
 * keep their proportions and run on past their frames, so they suit an element of any shape.
 */
export function backdrop(name: WorldName): TemplateResult {
  const { sky, land } = SCENES[name];
  const stretch = (x: number): TemplateResult =>
    svg`<g transform="translate(${x})">${paths(land)}</g>`;
  return html`<svg class="backdrop" aria-hidden="true" stroke-linecap="round">
    <svg viewBox="-220 0 220 200" preserveAspectRatio="xMaxYMin" overflow="visible">
      ${paths(sky)}
    </svg>
    <svg viewBox="-110 -200 220 200" preserveAspectRatio="xMidYMax" overflow="visible">
      ${[-800, -400, 0, 400, 800].map(stretch)}
    </svg>
  </svg>`;
}

/** A backdrop that gives way to an owner's board. */
export const scenery = (name?: WorldName): unknown =>
  guard([name], () => name && html`<div class="scenery">${backdrop(name)}</div>`);

/** Gives an element the background of an owner's world, or with another world none. */
export function ownBoard(world: Stop['world']): unknown {
  const { background = 'initial' } = typeof world === 'object' ? world : {};
  const isCss = /^(#|[a-z]+$|[a-z-]+\()/i.test(background);
  const picture = `url(${JSON.stringify(background)}) center / cover, var(--board)`;
  return cssVariables({ 'own-board': isCss ? background : picture });
}

export const worldName = (world: Stop['world'], t: Translate): string | undefined =>
  typeof world === 'string' ? t(world) : world?.name;

export const worldStyles = css`
  .backdrop {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    pointer-events: none;
  }
  .world-orchard {
    --world-board: linear-gradient(#246a96, #4f9c9c 60%, #8ab37c);
    --world-accent: #2e8048;
    --world-tint: #86dd8c;
  }
  .world-lagoon {
    --world-board: linear-gradient(#115a94, #3aa3bb);
    --world-accent: #0b7c92;
    --world-tint: #5cd8ec;
  }
  .world-canyon {
    --world-board: linear-gradient(#62304f, #b4533f 55%, #d47c44);
    --world-accent: #b8551f;
    --world-tint: #ffab6b;
  }
  .world-glacier {
    --world-board: linear-gradient(#142f5c, #3874a8);
    --world-accent: #3273c4;
    --world-tint: #8fc4ff;
  }
  .world-volcano {
    --world-board: linear-gradient(#24121f, #5c1e27 55%, #a63824);
    --world-accent: #cf3a32;
    --world-tint: #ff9a88;
  }
  .world-cosmos {
    --world-board: linear-gradient(#0e0f30, #281a5c 60%, #5a2a7c);
    --world-accent: #825ad8;
    --world-tint: #c6a8ff;
  }
  @media (forced-colors: active) {
    .backdrop {
      display: none;
    }
  }
`;
