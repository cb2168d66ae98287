import { css, html, type TemplateResult } from 'lit';
import { featuresOf } from '../../plans/features.js';
import type { MessageKey } from '../../i18n/messages.js';
import { button } from '../button.js';
import { powerUpsOnOffer, SHORTCUTS } from '../hud/controls.js';
import type { Requests, ViewState } from '../state.js';
import { BLOCKED, demo, type Demo } from './demo.js';
import { emblem } from './emblem.js';
import { featureList, flowers } from './features.js';
import type { KindScreens, Screen } from './kind.js';
import { text } from './parts.js';

export const TWIN_KEY = 'N';

const EXAMPLES: [MessageKey, Demo][] = [
  ['noTurn', { cells: 'o.o/###', line: 'h2' }],
  ['oneTurn', { cells: 'o../##o', line: 'h2v1' }],
  ['twoTurns', { cells: 'o#o/###', line: 'v-.7h2V0' }],
  ['blocked', BLOCKED],
];

function keyTable(state: ViewState): TemplateResult {
  const { t } = state.context.texts;
  const keys = [
    ['← ↑ → ↓', t('keyMove')],
    [t('homeEndKeys'), t('keyEnds')],
    [t('enterSpaceKeys'), t('keySelect')],
    [t('escapeKey'), t('keyDeselect')],
    [TWIN_KEY, t('keyTwin')],
    ...[...powerUpsOnOffer(state), 'pause' as const].map((name) => [SHORTCUTS[name], t(name)]),
  ];
  return html`<div class="keys">
    <b .textContent=${t('keys')}></b>
    <dl>
      ${keys.map(
        ([key, use]) =>
          html`<dt translate="no" .textContent=${key}></dt>
            <dd .textContent=${use}></dd>`,
      )}
    </dl>
  </div>`;
}

export function help(state: ViewState, requests: Requests, kind: KindScreens): Screen {
  const { context } = state;
  const { t } = context.texts;
  const { rules } = context.plan;
  const hasPaths = rules.paths !== false;
  const examples = EXAMPLES.map(
    ([label, move]) => html`<div>${demo(move, context)}${text('', t(label))}</div>`,
  );
  return {
    name: 'help',
    content: [
      text('title', t('help')),
      (kind.rules?.(state) ?? [hasPaths ? 'rules' : 'rulesAny']).map((key) => text('', t(key))),
      hasPaths ? html`<div class="examples">${examples}</div>` : emblem(state),
      html`<div class="features">
        ${flowers(context)}${featureList(featuresOf(rules), context)}
      </div>`,
      keyTable(state),
    ],
    actions: button(requests, 'close', t('close'), { isPrimary: true }),
  };
}

export const helpStyles = css`
  .help .card {
    width: 660px;
  }
  .features {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
    gap: 8px;
    width: 100%;
  }
  .examples {
    --cell: min(11cqw, 43px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
    font-size: 13px;
    font-weight: 600;
  }
  .examples > div {
    width: min-content;
  }
  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 2px 10px;
    margin: 6px 0 0;
    font-size: 13px;
  }
  dt {
    font-weight: 700;
    white-space: nowrap;
  }
  dd {
    margin: 0;
  }
  /* A finger needs no table of keys, unless a keyboard has brought the focus here. */
  @media (hover: none) and (pointer: coarse) {
    .card:not(:focus-visible) .keys {
      display: none;
    }
  }
`;
