import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { POWER_UPS, type PowerUp } from '../../engine/types.js';
import type { MessageKey } from '../../i18n/messages.js';
import { button } from '../button.js';
import { cssVariables } from '../css-variables.js';
import type { ButtonName, Requests, ViewState } from '../state.js';
import { withLanguages } from './spoken-names.js';

/** The key for each command, as How to play lists it. */
export const SHORTCUTS = {
  hint: 'H',
  shuffle: 'S',
  undo: 'U',
  bomb: 'B',
  freeze: 'F',
  pause: 'P',
} satisfies Partial<Record<ButtonName, string>>;

/** The power-ups that the round has, or has been granted. There is nothing to freeze without a clock. */
export function powerUpsOnOffer({ context, grants }: ViewState): PowerUp[] {
  const { rules } = context.plan;
  const has = (name: PowerUp): unknown =>
    rules[`${name}s`] || grants.some(({ supply }) => supply === `${name}s`);
  return POWER_UPS.filter((name) => has(name) && (name !== 'freeze' || rules.timeLimit));
}

function powerUpButton(state: ViewState, requests: Requests, name: PowerUp): TemplateResult {
  const { t } = state.context.texts;
  const count = state.remaining[`${name}s`];
  const isUsable = state.usable.includes(name);
  const isArmed = name === 'bomb' && !!state.board?.isAiming;
  const isCounted = count !== 'unlimited';
  return button(requests, name, t(name), {
    icon: name,
    key: SHORTCUTS[name],
    isDisabled: !isUsable,
    isPrimary: isUsable && (isArmed || (state.isStuck && name !== 'freeze')),
    badge: isCounted ? `${Math.min(count, 99)}${count > 99 ? '+' : ''}` : undefined,
    name: isCounted ? t('usesLeft', { name: t(name), count }) : undefined,
  });
}

export function controls(state: ViewState, requests: Requests): TemplateResult {
  const { status, isStuck } = state;
  const { t } = state.context.texts;
  const isPaused = status === 'paused';
  const powerUps = powerUpsOnOffer(state);
  // A label that changed the toolbar's height would move the board.
  const others = (...keys: MessageKey[]): string => keys.map((key) => t(key)).join(' ');
  const first = others('restart', 'giveUp');
  return html`<div part="controls" class="controls" ${cssVariables({ count: powerUps.length + 2 })}>
    ${
      isStuck
        ? button(requests, 'give-up', t('giveUp'), { icon: 'give-up', others: first })
        : button(requests, 'start', t('restart'), {
            icon: 'restart',
            others: first,
            isDisabled: state.isWaiting,
          })
    }
    ${button(requests, isPaused ? 'resume' : 'pause', t(isPaused ? 'resume' : 'pause'), {
      icon: isPaused ? 'start' : 'pause',
      others: others('pause', 'resume'),
      key: SHORTCUTS.pause,
      isDisabled: !isPaused && status !== 'playing',
    })}
    ${powerUps.map((name) => powerUpButton(state, requests, name))}
  </div>`;
}

/** Each line gets new nodes, so a page translation that replaces the old ones does no harm. */
export function statusLine({ statusLine: { shown, spoken } }: ViewState): TemplateResult {
  return html`<div part="status" class="status" role="status" aria-live="polite">
    ${keyed(shown, html`<span>${withLanguages(shown)}</span>`)}
    ${keyed(spoken, html`<span class="unseen">${withLanguages(spoken)}</span>`)}
  </div>`;
}

export const controlsStyles = css`
  /* Over a screen that fills the frame the line floats, and its row is kept. */
  .status,
  .full::after {
    grid-area: status;
    height: 32px;
  }
  .full::after {
    content: '';
    box-sizing: border-box;
  }
  .status {
    position: relative;
    display: grid;
    align-content: safe center;
    overflow: hidden;
    font-size: 13px;
    line-height: 15px;
    text-align: center;
  }
  .status > :first-child {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  /* Each button is as wide as its longest word, and where they do not fit they take two rows. */
  .controls {
    grid-area: controls;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px min(4px, 0.7cqw);
  }
  .controls .button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 1px;
    max-width: 130px;
    min-height: 0;
    height: 48px;
    padding: 0 0 2px;
    box-shadow: inset 0 -2px #0002;
    font-size: clamp(10px, 18cqw / var(--count), 12px);
    font-weight: 500;
    line-height: 1;
  }
  .controls .button::after {
    content: attr(data-others);
    min-width: 30px;
    height: 0;
    overflow: hidden;
    visibility: hidden;
  }
  /* It gives way to a label of three lines. */
  .controls .icon {
    flex: 0 1 auto;
    min-height: 0;
  }
  .controls .button:active {
    box-shadow: inset 0 2px 3px #0003;
  }
  .controls :not(.primary, [aria-disabled]) > .icon {
    color: color-mix(in srgb, var(--hue, currentColor) 72%, var(--text));
  }
  [part~='hint'] {
    --hue: #e89a00;
  }
  [part~='shuffle'] {
    --hue: #12a877;
  }
  [part~='undo'] {
    --hue: #9568f0;
  }
  [part~='bomb'] {
    --hue: #f0502c;
  }
  [part~='freeze'] {
    --hue: #1e9bf0;
  }
  [data-badge]::before {
    content: attr(data-badge);
    position: absolute;
    top: -4px;
    inset-inline-end: -2px;
    min-width: 10px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--text);
    color: var(--background);
    font-size: 11px;
    line-height: 16px;
  }
  @container (max-height: 420px) and (min-width: 521px) {
    .controls {
      display: grid;
      grid-template-columns: 73px 73px;
      grid-auto-rows: minmax(0, 56px);
      align-content: end;
      min-height: 0;
      padding-top: 4px;
    }
    .controls .button {
      max-width: none;
      height: auto;
      font-size: 11px;
    }
    .controls .button:last-child:nth-child(odd) {
      grid-column: span 2;
    }
    .status,
    .full::after {
      height: 18px;
      padding-top: 3px;
    }
  }
`;
