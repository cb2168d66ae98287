import { css, html, svg, type TemplateResult } from 'lit';
import { button } from '../button.js';
import { powerUpsOnOffer, SHORTCUTS } from '../hud/controls.js';
import type { Requests, ViewState } from '../state.js';

export const TWIN_KEY = 'N';

/** Boards of 3 by 2 cells (`o` the pair, `#` other tiles) with no, one and two turns. */
const EXAMPLES = [
  ['o.o###', 'M5 5h20'],
  ['o..##o', 'M5 5h20v10'],
  ['o#o###', 'M5 5v-8h20v8'],
];

function example([cells, line]: string[]): TemplateResult {
  const tiles = [...cells].map(
    (mark, index) =>
      svg`<rect class=${mark === 'o' ? 'pair' : mark === '#' ? 'other' : 'none'}
        x=${(index % 3) * 10 + 0.5} y=${Math.floor(index / 3) * 10 + 0.5} width="9" height="9" rx="2"/>`,
  );
  return html`<svg viewBox="-2 -5 34 27">
    ${tiles}
    <path d=${line}></path>
  </svg>`;
}

export function help(state: ViewState, requests: Requests): TemplateResult {
  const { t } = state.context.texts;
  const keys = [
    ['← ↑ → ↓', t('keyMove')],
    ['Home, End', t('keyEnds')],
    ['Enter, Space', t('keySelect')],
    ['Esc', t('keyDeselect')],
    [TWIN_KEY, t('keyTwin')],
    ...[...powerUpsOnOffer(state), 'pause' as const].map((name) => [SHORTCUTS[name], t(name)]),
  ];
  return html`<p class="title" .textContent=${t('help')}></p>
    <div class="examples" aria-hidden="true">${EXAMPLES.map(example)}</div>
    <p .textContent=${t('rules')}></p>
    ${button(requests, 'close', t('close'), { isPrimary: true })}
    <b .textContent=${t('keys')}></b>
    <dl>
      ${keys.map(
        ([key, use]) =>
          html`<dt translate="no" .textContent=${key}></dt>
            <dd .textContent=${use}></dd>`,
      )}
    </dl>`;
}

export const helpStyles = css`
  .examples {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 76px));
    gap: 12px;
  }
  .examples rect {
    fill: none;
  }
  .examples .pair {
    fill: var(--llk-selected, #ffd966);
    stroke: var(--accent);
    stroke-width: 0.6;
  }
  .examples .other {
    fill: currentColor;
    opacity: 0.18;
  }
  .examples path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 2px 10px;
    margin: 0;
    font-size: 13px;
  }
  dt {
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }
  dd {
    margin: 0;
    text-align: left;
  }
`;
