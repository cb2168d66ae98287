import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Gravity } from '../../engine/gravity.js';
import type { TileFace } from '../../tiles/face.js';
import { stoneElement } from '../board/stone.js';
import { cssVariables } from '../css-variables.js';
import { passesOnScreen } from '../hud/gravity.js';
import type { RenderContext } from '../state.js';
import { smallFace } from './emblem.js';

/** A tiny board on which one move is played. */
export interface Demo {
  /** Rows, parted by `/`: `o` goes, `#` stays, `*` thaws, `x` is a stone and `.` is empty. */
  cells: string;
  /** From the middle of the first cell, in cells. */
  line?: string;
  isBlocked?: boolean;
  /** How far the tile in a row and column then slides, across and down. */
  slide?(row: number, column: number): number[];
  /** What the tiles that go look like, by column. */
  looks?: TileFace[];
}

const LONGEST_WORD = 5;
const KINDS_SHOWN = 6;
/** For a list whose words are all too long for so small a tile. */
const MARKS = ['★', '●', '▲', '■'].map((name) => [{ name }]);

/** The game's own tiles, each as its one or two sides. The first is the kind that goes. */
function kindsToShow({ faces, failedPictures }: RenderContext): TileFace[][] {
  const fits = ({ drawing, src, name }: TileFace): boolean =>
    !!drawing || (!!src && !failedPictures.has(src)) || name.length <= LONGEST_WORD;
  const kinds = [...faces.keys()]
    .filter((face) => face > 0)
    .map((face) => [face, -face].flatMap((side) => faces.get(side)?.[0] ?? []))
    .filter((sides) => sides.every(fits));
  return kinds.length > 1 ? kinds.slice(0, KINDS_SHOWN) : [...kinds, ...MARKS];
}

/** This pair would need three turns. */
export const BLOCKED: Demo = { cells: 'o#./#o.', line: 'v-.7h2V1H1', isBlocked: true };

/** Two lines of four tiles. Two go from each, and the others close up. */
export function gravityDemo(gravity: Gravity, turned: boolean): Demo {
  const [{ vertical, pull }] = passesOnScreen(gravity, turned);
  const line = pull(-1, -1) < pull(1, -1) ? 'o##o' : '#oo#';
  return {
    cells: (vertical ? [...line].map((mark) => mark + mark) : [line, line]).join('/'),
    slide(row, column) {
      const [along, across] = vertical ? [row, column] : [column, row];
      const [end, side] = [along < 2 ? -1 : 1, across ? 1 : -1] as const;
      const towards = pull(end, side);
      const steps = pull(-1, side) === pull(1, side) ? towards - end : towards;
      return vertical ? [0, steps] : [steps, 0];
    },
  };
}

/** It plays three times, and rests on the position before the move. */
export function demo(
  { cells, line = '', isBlocked, slide, looks }: Demo,
  context: RenderContext,
  sign?: unknown,
): TemplateResult {
  const rows = cells.split('/');
  const columns = rows[0].length;
  const [pair, ...others] = kindsToShow(context);
  const first = cells.replaceAll('/', '').indexOf('o');
  const cell = (mark: string, row: number, column: number): TemplateResult => {
    if (mark === '.') return html`<div></div>`;
    if (mark === 'x') return html`<div class="stone">${guard([], stoneElement)}</div>`;
    const [x, y] = slide?.(row, column) ?? [0, 0];
    const at = row * columns + column;
    const own = mark === 'o' ? pair.at(at === first ? 0 : -1)! : others[at % others.length][0];
    const face = looks?.[column] ?? own;
    return html`<div
      class="tile ${mark === 'o' ? 'goes' : mark === '*' ? 'frozen' : ''}"
      ${cssVariables({ x, y, letters: Math.max(face.name.length, 3) })}
    >
      ${guard([face, context], () => smallFace(face, context))}
    </div>`;
  };
  return html`<div
    class="demo ${isBlocked ? 'blocked' : ''}"
    aria-hidden="true"
    translate="no"
    ${cssVariables({ columns })}
  >
    ${rows.map((marks, row) => [...marks].map((mark, column) => cell(mark, row, column)))}
    <svg class="route" viewBox="-.5 -.5 1 1"><path d="M0 0${line}" pathLength="1"></path></svg>
    ${sign}
  </div>`;
}

export const demoStyles = css`
  .demo {
    position: relative;
    display: grid;
    grid: auto-flow var(--cell) / repeat(var(--columns), var(--cell));
    padding: calc(var(--cell) / 3) calc(var(--cell) / 5);
    border-radius: 12px;
    background: var(--board);
    direction: ltr;
  }
  .demo > div {
    margin: 1px;
  }
  .demo *,
  .demo .tile::after {
    animation: 3s 0.6s 3;
  }
  .demo .tile {
    animation-name: demo-slide;
  }
  .demo .tile span {
    color: inherit;
    font-size: calc(var(--cell) * 1.3 / var(--letters));
  }
  .demo .goes {
    background: var(--llk-selected, #ffd966);
  }
  .demo:not(.blocked) .goes,
  .demo .frozen::after {
    animation-name: demo-go;
  }
  .demo .route {
    position: absolute;
    width: var(--cell);
    grid-area: 1 / 1;
    overflow: visible;
    fill: none;
    stroke: var(--llk-link, #fff);
    stroke-width: 0.1;
    stroke-linejoin: round;
    stroke-dasharray: 1 2;
    filter: drop-shadow(0 0 1px #000);
    animation-name: demo-line;
  }
  .blocked .route {
    stroke: #ff6b6b;
    stroke-dasharray: 0.04;
    animation: none;
  }
  .demo > .icon {
    position: absolute;
    inset: 0;
    width: 40px;
    height: 40px;
    margin: auto;
    padding: 7px;
    border-radius: 50%;
    background: var(--background);
    animation-name: hop;
  }
  @keyframes demo-line {
    0% {
      stroke-dashoffset: 1;
    }
    25% {
      stroke-dashoffset: 0;
      opacity: 1;
    }
    40%,
    90% {
      opacity: 0;
    }
  }
  @keyframes demo-go {
    28% {
      scale: 1.12;
    }
    40%,
    90% {
      scale: 0;
    }
  }
  @keyframes demo-slide {
    42%,
    to {
      translate: 0 0;
    }
    60%,
    88% {
      translate: calc(var(--x) * var(--cell)) calc(var(--y) * var(--cell));
    }
  }
`;
