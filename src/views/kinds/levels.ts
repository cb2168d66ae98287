import { css, html, nothing, type TemplateResult } from 'lit';
import type { Goal } from '../../engine/goals.js';
import { clockText, type Translate } from '../../i18n/translator.js';
import type { LevelsSummary } from '../../session/courses/levels.js';
import { newsOf } from '../../plans/features.js';
import { button } from '../button.js';
import { cssVariables } from '../css-variables.js';
import { icon } from '../icons.js';
import { ourWorld } from '../round-faces.js';
import { worldName } from '../worlds.js';
import type { Requests, ViewState } from '../state.js';
import { featureList } from '../screens/features.js';
import type { KindScreens, Screen } from '../screens/kind.js';
import { exitButton, glory, halves, startButton, text, timeText } from '../screens/parts.js';
import { resultScreen, type ResultParts } from '../screens/result.js';
import { startScreen } from '../screens/start.js';

type State = ViewState<LevelsSummary>;

const star = (isEarned: boolean): TemplateResult => icon('star', isEarned ? 'earned' : '');

export function levelButton(
  level: number,
  { summary, setup, context }: State,
  requests: Requests,
): TemplateResult {
  const { t } = context.texts;
  const count = summary.stars[level - 1];
  const isOpen = summary.open[level - 1];
  const isCurrent = level === context.plan.round;
  const label = [
    t('level', { count: level }),
    setup.stops?.[level - 1].name,
    t('stars', { count }),
  ];
  return html`<button
    type="button"
    part="button level"
    class="button level"
    aria-label=${label.filter(Boolean).join(', ')}
    aria-current=${isCurrent}
    tabindex=${isCurrent ? 0 : -1}
    ?disabled=${!isOpen}
    @click=${() => requests.start(level)}
  >
    <b .textContent=${`${level}`}></b
    ><span>${isOpen ? [0, 1, 2].map((at) => star(at < count)) : icon('lock')}</span>
  </button>`;
}

function levelPicker(state: State, requests: Requests): TemplateResult {
  return html`<div class="levels">
    ${state.summary.stars.map((_, index) => levelButton(index + 1, state, requests))}
  </div>`;
}

export function starsTotal(stars: number[], t: Translate): string {
  return t('starsTotal', {
    count: stars.reduce((sum, count) => sum + count, 0),
    total: 3 * stars.length,
  });
}

function goalText(goal: Goal, t: Translate): string {
  if (goal.type === 'quick') return t('starQuick', { time: clockText(goal.seconds) });
  if (goal.type === 'streak') return t('streak', { count: goal.count });
  return t(goal.type === 'unaided' ? 'starUnaided' : 'starNoDeadEnd');
}

/** The three stars with what each asks for. Before the level, none is earned. */
function starRow({ goals }: LevelsSummary, earned: boolean[], t: Translate): TemplateResult {
  const texts = [t('starClear'), ...goals.map((goal) => goalText(goal, t))];
  const named = earned.length > 0 ? texts.filter((_, index) => earned[index]) : texts;
  return html`<div
    part="stars"
    class="stars"
    role="img"
    aria-label="${t('stars', { count: named.length })}: ${named.join(', ')}"
  >
    ${texts.map((goal, at) => {
      const index = earned.slice(0, at).filter(Boolean).length;
      return html`<div ${cssVariables({ index })}>
        ${star(earned[at])}<small .textContent=${goal}></small>
      </div>`;
    })}
  </div>`;
}

/** The goals as they stand. A time goal has its own clock, which the countdown may not match. */
function goalRow({ summary: { goals, earned }, elapsed, context }: State): TemplateResult {
  const { t } = context.texts;
  return html`<div part="goals" class="goals">
    ${goals.map((goal, at) => {
      const isMet = earned[at + 1];
      const time =
        goal.type === 'quick' && isMet && `${timeText(elapsed)} / ${timeText(goal.seconds)}`;
      return html`<span
        class=${isMet || goal.type === 'streak' ? '' : 'missed'}
        role="img"
        aria-label="${goalText(goal, t)}: ${t('stars', { count: +isMet })}"
        >${star(isMet)}<bdi .textContent=${time || goalText(goal, t)}></bdi
      ></span>`;
    })}
  </div>`;
}

/** Shown before a level's clock starts: what is new in it, and its goals. */
export function levelCard(state: State, requests: Requests, exitLabel?: 'map'): Screen {
  const { context, world, stop, summary } = state;
  const { t } = context.texts;
  const features = newsOf(state.setup, context.plan);
  const news = html`<div class="panel">
    ${text('pill', t('isNew'))}${featureList(features, context, true)}
  </div>`;
  const level = t('level', { count: context.plan.round });
  const place = [worldName(stop?.world, t), stop?.name && level].filter(Boolean).join(' · ');
  const name = html`<div>${text('note', place)}${text('title', stop?.name ?? level)}</div>`;
  const goals = starRow(summary, [], t);
  const mascot = ourWorld(world)?.pictures[0];
  const content =
    features.length > 0
      ? halves([name, goals], news)
      : halves([mascot && glory(mascot), name], goals);
  const actions = [exitButton(state, requests, exitLabel), startButton(state, requests)];
  return { name: 'briefing', content, actions };
}

/** With a `crown`, or after the last level, it is an occasion, with more to show than the level's sums. */
export function levelResult(state: State, requests: Requests, parts: ResultParts = {}): Screen {
  const { summary, status, context } = state;
  const { t } = context.texts;
  const stars = starRow(summary, summary.earned, t);
  const press = (): void => requests.start(context.plan.round);
  const canReplay = status === 'won' && !summary.friend;
  const action = canReplay
    ? button(requests, 'replay', t('replay'), { icon: 'restart', press })
    : nothing;
  const isEnding = summary.outcome === 'finished';
  if (!isEnding && !parts.crown)
    return resultScreen(state, requests, { ...parts, crown: stars, action });
  const total = text('pill', isEnding ? starsTotal(summary.stars, t) : '');
  const occasion = resultScreen(state, requests, {
    crown: glory('crown'),
    ...parts,
    underTitle: [total, parts.underTitle],
    above: stars,
    sums: nothing,
    best: nothing,
    action,
  });
  return { ...occasion, confetti: 3 };
}

export const levels: KindScreens<LevelsSummary> = {
  ready(state, requests) {
    const { setup, context, summary, hasControls } = state;
    const features = summary.hasNoCard ? newsOf(setup, context.plan) : [];
    // A newcomer has one level to pick, and Start picks it.
    const hasPicker = hasControls && summary.open.lastIndexOf(true) > 0;
    return startScreen(state, requests, {
      hasEmblem: !hasPicker || !!setup.entries,
      body: featureList(features, context),
      choices: hasPicker ? levelPicker(state, requests) : nothing,
    });
  },
  result: levelResult,
  card: levelCard,
  goals: goalRow,
  stage: ({ stop, context }) =>
    stop?.name ?? context.texts.t('level', { count: context.plan.round }),
};

export const levelsStyles = css`
  .levels {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    width: 266px;
  }
  .level {
    flex-direction: column;
    gap: 0;
    width: 50px;
    padding: 0;
  }
  .level span {
    display: flex;
  }
  .level .icon {
    width: 11px;
    height: 11px;
  }
  .level:disabled {
    opacity: 0.4;
    cursor: default;
  }
  .level[aria-current='true'] {
    border: 2px solid var(--accent);
  }
  .stars {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    color: var(--muted);
    line-height: 1.15;
  }
  .stars .icon {
    display: block;
    width: clamp(32px, 8cqh, 58px);
    height: auto;
    margin: 0 auto 2px;
    stroke-width: 1.2;
  }
  .stars .earned {
    animation: land 0.45s calc(0.7s + var(--index) * 0.3s) backwards;
  }
  .icon.earned {
    fill: #ffc528;
    stroke: #b97800;
  }
  .panel > .pill {
    margin-top: -20px;
  }
  .briefing .panel {
    margin-top: 8px;
  }
  .goals {
    grid-area: goals;
    display: flex;
    justify-content: center;
    column-gap: 16px;
    height: 20px;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .goals span {
    display: flex;
    gap: 3px;
  }
  .goals .icon {
    width: 15px;
    height: 15px;
  }
  .missed {
    color: var(--muted);
    text-decoration: line-through;
  }
  @container (min-width: 521px) and (max-height: 420px) {
    .goals {
      flex-direction: column;
      height: 34px;
    }
  }
`;
