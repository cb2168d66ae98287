import { css, html, nothing, type TemplateResult } from 'lit';
import { clockText } from '../../i18n/translator.js';
import { cssVariables } from '../css-variables.js';
import { describeGravity, gravityIcon } from './gravity.js';
import { icon } from '../icons.js';
import type { KindScreens } from '../screens/kind.js';
import type { ViewState } from '../state.js';
import { logoSlot } from './logo.js';

const AMBER_BELOW = 0.35;
const RED_BELOW = 0.15;
const LAST_SECONDS = 10;

export const isHurried = ({ timeLeft }: Pick<ViewState, 'timeLeft'>): boolean =>
  timeLeft !== null && timeLeft <= LAST_SECONDS;

function timer({ timeLeft, elapsed, isFrozen, context }: ViewState): TemplateResult {
  const share = timeLeft === null ? 0 : Math.min(timeLeft / context.plan.rules.timeLimit, 1);
  const urgency = share < RED_BELOW ? 'red' : share < AMBER_BELOW ? 'amber' : '';
  const shown = timeLeft === null ? Math.floor(elapsed) : Math.ceil(timeLeft);
  return html`<div part="timer" class="timer" role="timer" aria-label=${context.texts.t('time')}>
    <span class="bar" ?hidden=${timeLeft === null}>
      <i part="timer-fill" class=${isFrozen ? 'frozen' : urgency} ${cssVariables({ share })}></i>
    </span>
    ${icon(isFrozen ? 'freeze' : 'clock')}<b .textContent=${clockText(shown)}></b>
  </div>`;
}

function chips(state: ViewState, kind: KindScreens): TemplateResult {
  const {
    context: { plan, texts, fit },
    streak,
    date,
  } = state;
  const { t } = texts;
  const { gravity } = plan.rules;
  const stage = kind.stage?.(state) ?? (plan.round > 1 ? t('round', { count: plan.round }) : '');
  const slide = describeGravity(gravity, fit.turned, t);
  return html`<div class="chips">
    <span class="where" .textContent=${date ?? stage}></span>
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

export function header(state: ViewState, kind: KindScreens): TemplateResult {
  const { score } = state;
  const { t } = state.context.texts;
  return html`<div part="header" class="header ${state.hasControls ? 'beside-menu' : ''}">
    ${logoSlot(state)}
    <div class="score">
      <small .textContent=${t('score')}></small>
      <b part="score" class=${score > 99_999 ? 'long' : ''} .textContent=${`${score}`}></b>
    </div>
    <div class="gauges" ?hidden=${!state.summary.showsRound}>
      ${chips(state, kind)} ${(kind.gauge ?? timer)(state)}
    </div>
  </div>`;
}

export const headerStyles = css`
  .header {
    grid-area: header;
    display: flex;
    column-gap: clamp(8px, 2.5cqw, 16px);
    height: 46px;
    padding: 0 6px 2px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .beside-menu {
    padding-inline-end: 52px;
  }
  .score,
  .gauges {
    display: grid;
    grid-template: 20px 24px / minmax(0, 1fr);
    align-items: center;
  }
  .score {
    flex: none;
    min-width: min(78px, 20.5cqw);
  }
  .gauges {
    flex: 1;
    min-width: 0;
  }
  .score b {
    font-size: 22px;
    line-height: 1;
  }
  .score .long {
    font-size: 18px;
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
  .chips .where:not(:empty) {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .chips > :empty {
    display: none;
  }
  .chips .icon {
    color: var(--text);
  }
  .streak {
    margin-inline-start: auto;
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
    margin-inline-end: 4px;
    border-radius: 6px;
    background: var(--raised);
    overflow: hidden;
  }
  [dir='rtl'] .bar {
    scale: -1 1;
  }
  .bar i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: #24a06b;
    box-shadow: inset 0 3px #fff3;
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
  .hurry .timer b {
    animation: beat 1s 10;
  }
  @keyframes beat {
    15% {
      transform: scale(1.25);
    }
  }
  @container (max-height: 420px) and (min-width: 521px) {
    .header {
      flex-direction: column;
      height: auto;
      padding: 0 2px;
    }
    .header slot[name='logo']::slotted(*),
    .header .logo {
      align-self: start;
      max-width: 96px !important;
      max-height: 28px !important;
    }
    .score {
      grid-template-rows: 18px 24px;
    }
    .gauges {
      flex: none;
    }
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
