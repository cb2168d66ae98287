import { css, html, nothing, type TemplateResult } from 'lit';
import { clockText } from '../../i18n/translator.js';
import { cssVariables } from '../css-variables.js';
import { describeGravity, gravityIcon } from './gravity.js';
import { icon } from '../icons.js';
import type { ViewState } from '../state.js';

const AMBER_BELOW = 0.35;
const RED_BELOW = 0.15;

function timer({ timeLeft, elapsed, isFrozen, context }: ViewState): TemplateResult {
  const share = timeLeft === null ? 0 : timeLeft / context.plan.rules.timeLimit;
  const urgency = share < RED_BELOW ? 'red' : share < AMBER_BELOW ? 'amber' : '';
  const shown = timeLeft === null ? Math.floor(elapsed) : Math.ceil(timeLeft);
  return html`<div part="timer" class="timer" role="timer" aria-label=${context.texts.t('time')}>
    <span class="bar" ?hidden=${timeLeft === null}>
      <i class=${isFrozen ? 'frozen' : urgency} ${cssVariables({ share })}></i>
    </span>
    ${icon(isFrozen ? 'freeze' : 'clock')}<b .textContent=${clockText(shown)}></b>
  </div>`;
}

function chips({ context: { plan, texts, fit }, campaign, streak }: ViewState): TemplateResult {
  const { t } = texts;
  const { gravity } = plan.rules;
  const stage = t(campaign ? 'level' : 'round', { count: plan.round });
  const slide = describeGravity(gravity, fit.turned, t);
  return html`<div class="chips">
    <span .textContent=${campaign || plan.round > 1 ? stage : ''}></span>
    ${
      slide
        ? html`<span role="img" aria-label=${slide} title=${slide}>
            ${gravityIcon(gravity, fit.turned)}
          </span>`
        : nothing
    }
    <span class="streak" .textContent=${streak > 1 ? t('streak', { count: streak }) : ''}></span>
  </div>`;
}

export function header(state: ViewState): TemplateResult {
  return html`<div part="header" class="header ${state.hasControls ? 'beside-menu' : ''}">
    <div class="score">
      <small .textContent=${state.context.texts.t('score')}></small>
      <b part="score" .textContent=${`${state.score}`}></b>
    </div>
    ${chips(state)} ${timer(state)}
  </div>`;
}

export const headerStyles = css`
  .header {
    grid-area: header;
    display: grid;
    grid-template: 20px 24px / auto minmax(0, 1fr);
    column-gap: 10px;
    padding: 0 6px 2px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .beside-menu {
    padding-right: 52px;
  }
  .score {
    grid-row: span 2;
    display: grid;
    grid-template-rows: 20px 24px;
    align-items: center;
    min-width: 72px;
  }
  .score b {
    font-size: 22px;
    line-height: 1;
  }
  .score small,
  .chips {
    font-size: 12px;
    font-weight: 600;
    color: var(--muted);
  }
  .chips {
    display: flex;
    align-items: center;
    gap: 8px;
    overflow: hidden;
  }
  .chips span {
    display: flex;
  }
  .chips > :empty {
    display: none;
  }
  .chips .icon {
    color: var(--text);
  }
  .streak {
    margin-left: auto;
    padding: 0 7px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--accent-text);
  }
  .timer {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 4px;
    font-size: 16px;
  }
  .timer .icon {
    width: 16px;
  }
  .bar {
    display: block;
    flex: 1;
    height: 12px;
    margin-right: 4px;
    border-radius: 6px;
    background: var(--raised);
    overflow: hidden;
  }
  .bar i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: #24a06b;
    transform: translateX(calc(var(--share) * 100% - 100%));
    transition: transform 0.25s;
  }
  .bar .amber {
    background: #d98700;
  }
  .bar .red {
    background: #e23b3b;
  }
  .bar .frozen {
    background: #2f95e0;
  }
  @media (forced-colors: active) {
    .bar {
      outline: 1px solid;
    }
    .bar i[class] {
      forced-color-adjust: none;
      background: Highlight;
    }
  }
`;
