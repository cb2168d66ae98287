import { css, html, nothing, type TemplateResult } from 'lit';
import type { LessonSummary } from '../../session/courses/lesson.js';
import { button } from '../button.js';
import { cssVariables } from '../css-variables.js';
import { facesOfEntry, type RoundFace } from '../round-faces.js';
import type { RenderContext, Requests, ViewState } from '../state.js';
import { smallFace } from '../screens/emblem.js';
import type { KindScreens, Screen } from '../screens/kind.js';
import { reward } from '../screens/reward.js';
import { startScreen } from '../screens/start.js';
import { exitButton, glory, startButton, text } from '../screens/parts.js';

type State = ViewState<LessonSummary>;

function lessonProgress({ done, total }: LessonSummary, { texts }: RenderContext): TemplateResult {
  const label = texts.t('learnt', { count: done, total });
  return html`<div class="learnt">
    <div class="meter"><i ${cssVariables({ share: done / total })}></i></div>
    ${text('note', label)}
  </div>`;
}

function reviewList({
  summary: { review, isOver, missedAgain },
  setup,
  tilesLang,
  context,
}: State): unknown {
  const rows = review.filter(({ entry }) => missedAgain?.includes(entry) ?? true);
  if (rows.length === 0) return nothing;
  const { t } = context.texts;
  const side = (face: RoundFace): TemplateResult =>
    html`<td translate="no">
      ${smallFace(face, context)}${face.note ? html`<small dir="auto" .textContent=${face.note}></small>` : nothing}
    </td>`;
  const count = (mistakes: number): TemplateResult =>
    html`<td class="times">
      <b aria-hidden="true" .textContent=${`×${mistakes}`}></b
      ><span class="unseen" .textContent=${t('mistakes', { count: mistakes })}></span>
    </td>`;
  return html`<table class="review">
    <caption .textContent=${t(isOver ? 'toReview' : 'comesBack')}></caption>
    ${rows.map(
      ({ entry, mistakes }) =>
        html`<tr>
          ${facesOfEntry(setup.entries![entry], tilesLang).map(side)}${isOver ? count(mistakes) : nothing}
        </tr>`,
    )}
  </table>`;
}

/** Between two rounds. */
function lessonBreak(state: State, requests: Requests): Screen {
  const { context, summary: lesson } = state;
  const { t } = context.texts;
  const { outcome } = lesson;
  const actions = [exitButton(state, requests), startButton(state, requests)];
  const content = html`${outcome === 'noMistakes' ? glory('star') : nothing}
  ${text('title', t(outcome))} ${lessonProgress(lesson, context)} ${reviewList(state)}
  ${state.status === 'lost' ? html`<slot name="lose"></slot>` : nothing}`;
  return { name: 'break', content, actions };
}

/** The last screen: large enough for a teacher to read over a shoulder. */
function lessonResult(state: State, requests: Requests): Screen {
  const { context } = state;
  const { t } = context.texts;
  const { percent, correct, total, missed, missedAgain } = state.summary;
  const practised = missedAgain && {
    count: missed.length - missedAgain.length,
    total: missed.length,
  };
  const hasMissed = missed.length > 0;
  const actions = [
    hasMissed ? button(requests, 'practise', t('practise'), { isPrimary: true }) : nothing,
    button(requests, 'start', t('startOver'), { icon: 'restart', isPrimary: !hasMissed }),
  ];
  const content = html`${text('title', t(practised ? 'practiceDone' : 'lessonDone'))}
    ${text('pill', practised && t('practiceScore', practised))}
    <div class="ring" ${cssVariables({ share: correct / total })}>
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="16"></circle>
        <circle cx="18" cy="18" r="16" pathLength="1"></circle>
      </svg>
      <b dir="ltr" .textContent=${`${percent}%`}></b>
    </div>
    ${text('strong', t('firstTime', { count: correct, total }))} ${reward(state, requests)}
    <slot name="win"></slot>
    ${reviewList(state)}`;
  return {
    name: 'graded',
    hasReward: true,
    content,
    actions,
    confetti: state.status === 'won' && percent >= 80 ? 2 : 0,
  };
}

/** A lesson has no clock, and shows its progress through the whole list instead. */
function gauge({ summary: { done, total }, context }: State): TemplateResult {
  return html`<div
    part="timer"
    class="timer"
    role="progressbar"
    aria-label=${context.texts.t('learnt', { count: done, total })}
    aria-valuemax=${total}
    aria-valuenow=${done}
  >
    <span class="bar"
      ><i part="timer-fill" class="" ${cssVariables({ share: done / total })}></i
    ></span>
    <b dir="ltr" .textContent=${`${done}/${total}`}></b>
  </div>`;
}

const hasPaths = ({ context }: State): boolean => context.plan.rules.paths !== false;

export const lesson: KindScreens<LessonSummary> = {
  ready(state, requests) {
    const { summary, context } = state;
    if (summary.isOver) return lessonResult(state, requests);
    return startScreen(state, requests, {
      tagline: hasPaths(state) ? 'tagline' : 'taglineLesson',
      body: summary.isBegun ? lessonProgress(summary, context) : nothing,
      choices: summary.isBegun
        ? button(requests, 'start-over', context.texts.t('startOver'))
        : nothing,
      results: nothing,
    });
  },
  result: (state, requests) => (state.summary.isOver ? lessonResult : lessonBreak)(state, requests),
  // The next pupil at a shared device finds the last one's round paused.
  paused: ({ summary, context }, requests) =>
    summary.isBegun ? button(requests, 'start-over', context.texts.t('startOver')) : nothing,
  gauge,
  rules: (state) => (hasPaths(state) ? ['rulesLesson', 'rules'] : ['rulesLesson']),
};

export const lessonStyles = css`
  .learnt {
    width: 240px;
  }
  .meter {
    height: 10px;
    margin-bottom: 4px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--raised);
  }
  .meter i {
    display: block;
    width: calc(var(--share) * 100%);
    height: 100%;
    background: #24a06b;
    forced-color-adjust: none;
  }
  .ring {
    display: grid;
    place-items: center;
    width: 3.9em;
    font-size: clamp(16px, 4.6cqh, 32px);
  }
  .ring > * {
    grid-area: 1 / 1;
  }
  .ring svg {
    rotate: -90deg;
    fill: none;
    stroke: var(--raised);
    stroke-width: 3.4;
  }
  .ring [pathLength] {
    stroke: #24a06b;
    stroke-dasharray: var(--share) 1;
    animation: fill-ring 1s 0.4s backwards;
  }
  @keyframes fill-ring {
    from {
      stroke-dasharray: 0 1;
    }
  }
  .review {
    width: 100%;
    border-collapse: collapse;
    text-align: start;
    overflow-wrap: break-word;
    -webkit-hyphens: auto;
    hyphens: auto;
  }
  caption {
    padding-bottom: 4px;
    color: var(--muted);
    font-size: 13px;
    font-weight: 600;
  }
  td {
    position: relative;
    padding: 5px 4px;
    border-top: 1px solid var(--raised);
  }
  td:first-child {
    font-weight: 700;
  }
  /* A word is whole for as long as it leaves its partner room. */
  td > [dir] {
    display: block;
    width: fit-content;
    max-width: min(44cqw, 210px);
  }
  td small {
    color: var(--muted);
    font-weight: 400;
  }
  td img {
    display: block;
    width: 44px;
    height: 44px;
    border-radius: 8px;
    background: #fffaf0;
    object-fit: var(--llk-picture-fit, contain);
    forced-color-adjust: none;
  }
  .times {
    width: 0;
    color: var(--muted);
    font-size: 12px;
    white-space: nowrap;
  }
`;
