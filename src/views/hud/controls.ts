import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { POWER_UPS, type PowerUp } from '../../engine/types.js';
import type { MessageKey } from '../../i18n/messages.js';
import type { Translator } from '../../i18n/translator.js';
import { memo } from '../../memo.js';
import type { Font } from '../board/fit.js';
import { piecesOf, widestPiece } from '../board/words.js';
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

/** All that the first two buttons can say. */
const CHANGING_LABELS: MessageKey[] = [
  'start',
  'restart',
  'playAgain',
  'nextLevel',
  'nextRound',
  'startOver',
  'giveUp',
  'pause',
  'resume',
];
const SMALLEST_LABEL = 9;

/** The power-ups that the round grants. There is nothing to freeze without a clock. */
export function powerUpsOnOffer({ context }: Pick<ViewState, 'context'>): PowerUp[] {
  const { rules } = context.plan;
  return POWER_UPS.filter((name) => rules[`${name}s`] && (name !== 'freeze' || rules.timeLimit));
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

/** The width in ems that lets every label fit on two lines, whatever the buttons come to say. */
const labelWidth = memo(({ t }: Translator, { ruler }: Font, powerUps: string): number => {
  const labels = [...CHANGING_LABELS, ...POWER_UPS.filter((name) => powerUps.includes(name))].map(
    (key) => t(key),
  );
  const onTwoLines = (label: string): number => {
    const pieces = piecesOf(label);
    const halves = pieces.map((_, at) => [pieces.slice(0, at).join(''), pieces.slice(at).join('')]);
    return Math.min(ruler(label), ...halves.map((lines) => widestPiece(lines, ruler)));
  };
  return Math.max(1, ...labels.map(onTwoLines));
});

export function controls(state: ViewState, requests: Requests): TemplateResult {
  const { status, isStuck } = state;
  const { t } = state.context.texts;
  const isPaused = status === 'paused';
  const powerUps = powerUpsOnOffer(state);
  const { texts, fit } = state.context;
  const sizes = cssVariables({
    count: powerUps.length + 2,
    ems: labelWidth(texts, fit.font, powerUps.join()),
    least: `${Math.max(SMALLEST_LABEL, fit.font.smallest)}px`,
  });
  return html`<div part="controls" class="controls" ${sizes}>
    ${
      isStuck
        ? button(requests, 'give-up', t('giveUp'), { icon: 'give-up' })
        : button(requests, 'start', t(state.startLabel), {
            icon: ['restart', 'playAgain', 'startOver'].includes(state.startLabel)
              ? 'restart'
              : 'start',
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

/** Each line gets new nodes, so a page translation that replaces the old ones does no harm. */
export function statusLine({ statusLine: { shown, spoken } }: ViewState): TemplateResult {
  return html`<div part="status" class="status" role="status" aria-live="polite">
    ${keyed(shown, html`<span>${withLanguages(shown)}</span>`)}
    ${keyed(spoken, html`<span class="unseen">${withLanguages(spoken)}</span>`)}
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
  .status > :first-child {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .controls {
    --across: min((100cqw - 10px) / var(--count) - 4px, 130px);
    grid-area: controls;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 130px);
    justify-content: center;
    gap: 4px;
  }
  /* Labels shrink with their buttons. Where they could not be read, the icons stand alone. */
  .controls .button {
    --size: calc((var(--across) - 2px) / var(--ems));
    --label: clamp(0px, (var(--size) - var(--least)) * 999, min(var(--size), 12px));
    flex-direction: column;
    gap: min(var(--label), 2px);
    min-width: 0;
    min-height: 0;
    height: 48px;
    padding: 0 0 2px;
    box-shadow: inset 0 -2px #0002;
    font-size: var(--label);
    line-height: 1;
  }
  .controls .button:active {
    box-shadow: inset 0 2px 3px #0003;
  }
  .controls .icon {
    width: calc(24px - var(--label) / 3);
    height: auto;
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
  /* In a very small frame the card needs this room, and has buttons of its own. */
  @container (max-height: 380px) and (max-width: 520px) {
    .has-card .controls {
      display: none;
    }
    .has-card .status {
      height: auto;
    }
  }
  @container (max-height: 420px) and (min-width: 521px) {
    .controls {
      --across: 73px;
      grid-auto-flow: row;
      grid-template-columns: 73px 73px;
      grid-auto-rows: minmax(0, 56px);
      align-content: end;
      min-height: 0;
      padding-top: 4px;
    }
    .controls .button {
      height: auto;
    }
    .controls .button:last-child:nth-child(odd) {
      grid-column: span 2;
    }
    .status {
      height: 18px;
      padding-top: 3px;
    }
  }
`;
