import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { POWER_UPS, type PowerUp } from '../../engine/types.js';
import { button } from '../button.js';
import type { ButtonName, Requests, ViewState } from '../state.js';

/** The key for each command, as How to play lists it. */
export const SHORTCUTS = {
  hint: 'H',
  shuffle: 'S',
  undo: 'U',
  bomb: 'B',
  freeze: 'F',
  pause: 'P',
} satisfies Partial<Record<ButtonName, string>>;

/** The power-ups that the round grants. There is nothing to freeze without a clock. */
export function powerUpsOnOffer({ context }: Pick<ViewState, 'context'>): PowerUp[] {
  const { rules } = context.plan;
  return POWER_UPS.filter((name) => rules[`${name}s`] && (name !== 'freeze' || rules.timeLimit));
}

export function startLabel({ status, campaign, context }: ViewState): string {
  const { t } = context.texts;
  if (status === 'ready') return t('start');
  if (status === 'won' && campaign && !campaign.isLastLevel) return t('nextLevel');
  return t(status === 'won' || status === 'lost' ? 'playAgain' : 'restart');
}

function powerUpButton(state: ViewState, requests: Requests, name: PowerUp): TemplateResult {
  const { t } = state.context.texts;
  const count = state.remaining[`${name}s`];
  const isUsable = state.usable.includes(name);
  const isCounted = count !== 'unlimited';
  return button(requests, name, t(name), {
    icon: name,
    key: SHORTCUTS[name],
    isDisabled: !isUsable,
    isPrimary: isUsable && state.isStuck && name !== 'freeze',
    badge: isCounted ? `${Math.min(count, 99)}${count > 99 ? '+' : ''}` : undefined,
    name: isCounted ? t('usesLeft', { name: t(name), count }) : undefined,
  });
}

export function controls(state: ViewState, requests: Requests): TemplateResult {
  const { status, isStuck } = state;
  const { t } = state.context.texts;
  const isPaused = status === 'paused';
  const powerUps = powerUpsOnOffer(state);
  return html`<div part="controls" class="controls ${powerUps.length > 2 ? 'many' : ''}">
    ${
      isStuck
        ? button(requests, 'give-up', t('giveUp'), { icon: 'give-up' })
        : button(requests, 'start', startLabel(state), {
            icon: status === 'ready' ? 'start' : 'restart',
            // Half of a double click on Play again would be Restart, which drops the score.
            ignoresSecondClick: status === 'playing',
          })
    }
    ${button(requests, isPaused ? 'resume' : 'pause', t(isPaused ? 'resume' : 'pause'), {
      icon: isPaused ? 'start' : 'pause',
      key: SHORTCUTS.pause,
      isDisabled: !isPaused && status !== 'playing',
    })}
    ${powerUps.map((name) => powerUpButton(state, requests, name))}
  </div>`;
}

export function statusLine({ statusLine: { shown, spoken } }: ViewState): TemplateResult {
  return html`<div part="status" class="status" role="status" aria-live="polite">
    ${keyed(shown, html`<span .textContent=${shown}></span>`)}
    <span class="unseen" .textContent=${spoken}></span>
  </div>`;
}

export const controlsStyles = css`
  .status {
    grid-area: status;
    position: relative;
    display: grid;
    align-content: safe center;
    height: 32px;
    overflow: hidden;
    font-size: 13px;
    line-height: 15px;
    text-align: center;
  }
  .controls {
    grid-area: controls;
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  .controls .button {
    flex: 0 1 130px;
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    min-width: 0;
    height: 48px;
    padding: 5px 0 0;
    font-size: 12px;
    line-height: 1;
  }
  [data-badge]::before {
    content: attr(data-badge);
    position: absolute;
    top: 2px;
    right: 2px;
    min-width: 10px;
    padding: 0 3px;
    border-radius: 8px;
    background: var(--text);
    color: var(--background);
    font-size: 11px;
    line-height: 16px;
  }
  @container (max-width: 520px) {
    .many {
      gap: 3px;
    }
    .many .button {
      flex: auto;
      font-size: 10px;
    }
    /* These two change their labels, and must not change their width. */
    .many .button:nth-child(-n + 2) {
      flex: 1 1 54px;
    }
    .many [data-badge]::before {
      top: -5px;
      right: -1px;
    }
  }
  @container (max-width: 300px) {
    .many .button:nth-child(n) {
      flex: 1;
      justify-content: center;
      font-size: 0;
    }
  }
  /* A phone on its side has no height to spare, so the buttons stand beside the board. */
  @container (max-height: 420px) and (min-width: 521px) {
    .controls {
      flex-flow: column;
      justify-content: safe center;
      gap: 3px;
      width: 116px;
      margin: 0 0 0 6px;
    }
    .controls .button {
      flex: 0 1 48px;
      flex-direction: row;
      gap: 5px;
      min-height: 24px;
      padding: 0 6px;
      text-align: left;
    }
    .status {
      height: 18px;
      padding-top: 3px;
    }
  }
`;
