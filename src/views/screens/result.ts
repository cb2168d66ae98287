import { css, html, nothing, type TemplateResult } from 'lit';
import { gapText } from '../../i18n/formats.js';
import type { MessageKey } from '../../i18n/messages.js';
import { cssVariables } from '../css-variables.js';
import { icon } from '../icons.js';
import type { Requests, ViewState } from '../state.js';
import type { Screen } from './kind.js';
import {
  bestLine,
  clockSwitch,
  exitButton,
  figure,
  glory,
  halves,
  shareButton,
  startButton,
  text,
  timeText,
} from './parts.js';
import { reward } from './reward.js';
import { sceneOf } from './start.js';

function itemised({ points, context }: ViewState): unknown {
  if (points.length < 2) return nothing;
  return html`<div class="points-list">
    ${points.map(
      ([key, count], index) =>
        html`<div ${cssVariables({ index })}>
          <span .textContent=${context.texts.t(key)}></span><b .textContent=${`${count}`}></b>
        </div>`,
    )}
  </div>`;
}

function figures({ score, elapsed, summary, context }: ViewState): TemplateResult {
  const secondsToBeat = summary.friend?.seconds;
  const { t } = context.texts;
  /** A time with so many decimals, which are never rounded up. */
  const timeTo = (digits: number, seconds: number): string =>
    timeText(seconds) + (digits ? `.${seconds.toFixed(3).split('.')[1].slice(0, digits)}` : '');
  // Two times that differ are shown with enough decimals to say so.
  const differ = (digits: number): boolean =>
    secondsToBeat === undefined || timeTo(digits, elapsed) !== timeTo(digits, secondsToBeat);
  const digits = [0, 1, 2, 3].find(differ) ?? 1;
  const time = (seconds: number): string => timeTo(digits, seconds);
  return html`<div class="figures">
    ${figure(t('score'), score)} ${figure(t('time'), time(elapsed))}
    ${secondsToBeat === undefined ? nothing : figure(t('friend'), time(secondsToBeat))}
  </div>`;
}

function verdict({ status, elapsed, summary: { friend }, context: { texts } }: ViewState): string {
  if (!friend) return '';
  if (status !== 'won') return texts.t('raceUnfinished');
  const lead = friend.seconds - elapsed;
  return texts.t(lead > 0 ? 'raceWon' : lead < 0 ? 'raceLost' : 'raceTied', {
    time: gapText(Math.abs(lead), texts.lang),
  });
}

/** What a kind of play changes on the result screen. The first four are shown only for a win. */
export interface ResultParts {
  crown?: unknown;
  underTitle?: unknown;
  sums?: unknown;
  best?: unknown;
  title?: string;
  /** Around the score and the time. */
  above?: unknown;
  below?: unknown;
  /** A button after the main one. */
  action?: unknown;
  exitLabel?: MessageKey;
}

export function resultScreen(
  state: ViewState,
  requests: Requests,
  parts: ResultParts = {},
): Screen {
  const { t } = state.context.texts;
  const { outcome, isNewBest } = state.summary;
  const { status, shareLink: url } = state;
  const isWon = status === 'won';
  const { crown = glory('star'), sums = itemised(state), best = bestLine(state) } = parts;
  const head = [
    isWon ? crown : icon(outcome === 'timeUp' ? 'clock' : 'give-up', 'badge'),
    text('title', parts.title ?? t(outcome)),
    isWon ? parts.underTitle : nothing,
    text('strong', verdict(state)),
  ];
  const middle = [
    isWon ? reward(state, requests) : nothing,
    html`<slot name=${isWon ? 'win' : 'lose'}></slot>`,
    // Side by side, the last half has room for these or for what stands below them.
    parts.below ? figures(state) : nothing,
  ];
  const rest = [
    parts.above,
    parts.below ? nothing : figures(state),
    isWon ? [sums, isNewBest ? text('pill record', t('newBest')) : best] : nothing,
    parts.below,
    url ? shareButton(state, requests, { url }) : nothing,
    isWon ? nothing : clockSwitch(state, requests),
  ];
  // In a low frame, a reward stands beside the title, where it needs no scrolling.
  const content = isWon && state.reward ? halves(head, middle, rest) : halves([head, middle], rest);
  return {
    name: status,
    world: state.world ?? sceneOf(state),
    content,
    actions: [
      exitButton(state, requests, parts.exitLabel),
      startButton(state, requests),
      parts.action,
    ],
    confetti: !isWon ? 0 : isNewBest ? 2 : 1,
  };
}

export const resultStyles = css`
  /* The last pair is seen to go, and a tap meant for a tile does not land on a button. */
  .result {
    animation: fade 0.6s;
  }
  @keyframes fade {
    0%,
    50% {
      opacity: 0;
    }
  }
  .result .card {
    animation: arrive 0.6s;
  }
  @media (prefers-reduced-motion: reduce) {
    .result .card {
      animation: hold-clicks 0.6s !important;
    }
  }
  /* A player who races the clock is still tapping when it runs out. */
  .late .actions {
    animation: hold-clicks 1.5s !important;
  }
  @keyframes hold-clicks {
    from,
    to {
      pointer-events: none;
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(2.2) rotate(-25deg);
    }
    70% {
      opacity: 1;
      transform: scale(0.9);
    }
  }
  @keyframes arrive {
    0%,
    35% {
      opacity: 0;
      transform: translateY(14px) scale(0.96);
    }
    0%,
    to {
      pointer-events: none;
    }
  }
  .overlay > i {
    position: absolute;
    top: 0;
    left: calc(var(--left) * 1%);
    width: 9px;
    height: 14px;
    border-radius: 2px;
    background: hsl(calc(var(--index) * 67) 90% 66%);
    opacity: 0;
    animation: fall 1.5s calc(var(--index) * 50ms) ease-in;
  }
  @keyframes fall {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(75cqh) rotate(calc(var(--left) * 9deg - 450deg));
    }
  }
  .points-list {
    width: 210px;
    color: var(--muted);
    font-size: 13px;
  }
  .points-list div {
    display: flex;
    justify-content: space-between;
    gap: 10px;
    animation: arrive 0.6s calc(0.4s + var(--index) * 0.2s) backwards;
  }
  .record {
    animation: land 0.5s 1.4s backwards;
  }
  .glory {
    position: relative;
    display: grid;
    width: clamp(52px, 14cqh, 110px);
    margin: 1cqh;
  }
  :not(.briefing) > .card .glory::before {
    content: '';
    position: absolute;
    inset: -45%;
    z-index: -1;
    background:
      radial-gradient(closest-side, #ffc52870, #0000 45%, var(--background)),
      repeating-conic-gradient(#ffc528a0 0 15deg, #0000 0 30deg);
    border-radius: 50%;
    animation: shine 4s ease-out;
  }
  @keyframes shine {
    from {
      rotate: -120deg;
    }
  }
  .glory svg {
    animation: land 0.7s 0.4s backwards;
  }
`;
