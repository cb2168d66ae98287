import { css, html, nothing, type TemplateResult } from 'lit';
import type { Goal } from '../../engine/goals.js';
import { clockText, type Translate } from '../../i18n/translator.js';
import { cssVariables } from '../css-variables.js';
import { icon } from '../icons.js';
import type { Campaign, Requests, ViewState } from '../state.js';
import { featureList } from './features.js';
import { startButton, text, withControls } from './parts.js';

const star = (isEarned: boolean): TemplateResult => icon('star', isEarned ? 'earned' : '');

export function levelButton(
  level: number,
  { campaign, context, hasControls }: ViewState,
  requests: Requests,
): TemplateResult {
  const { t } = context.texts;
  const count = campaign!.stars[level - 1];
  return html`<button
    type="button"
    part="button level"
    class="button level"
    aria-label="${t('level', { count: level })}, ${t('stars', { count })}"
    aria-current=${level === context.plan.round}
    ?disabled=${level > campaign!.openLevel || !hasControls}
    @click=${() => requests.start(level)}
  >
    <b .textContent=${`${level}`}></b><span>${[0, 1, 2].map((at) => star(at < count))}</span>
  </button>`;
}

export function levelPicker(state: ViewState, requests: Requests): TemplateResult {
  return html`<div class="levels">
    ${state.campaign!.stars.map((_, index) => levelButton(index + 1, state, requests))}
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
export function starRow({ goals }: Campaign, earned: boolean[], t: Translate): TemplateResult {
  const texts = [t('starClear'), ...goals.map((goal) => goalText(goal, t))];
  const named = earned.length > 0 ? texts.filter((_, index) => earned[index]) : texts;
  return html`<div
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

/** Shown before a level's clock starts: what is new in it, and its goals. */
export function levelCard(state: ViewState, requests: Requests): TemplateResult {
  const { context, world } = state;
  const { t } = context.texts;
  const campaign = state.campaign!;
  const news = html`<div class="news">
    ${text('pill', t('isNew'))}${featureList(campaign.news!, context)}
  </div>`;
  return html`<div>
      ${text('note', world && t(world))}${text('title', t('level', { count: context.plan.round }))}
    </div>
    ${campaign.news!.length > 0 ? news : nothing} ${starRow(campaign, [], t)}
    ${withControls(state, html`<div class="choices pinned">${startButton(state, requests)}</div>`)}`;
}

export const campaignStyles = css`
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
    width: 46px;
    height: 46px;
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
  .news {
    display: grid;
    justify-items: center;
    gap: 8px;
    padding: 0 8px 10px;
    margin-top: 10px;
    border: 2px solid var(--accent);
    border-radius: calc(var(--radius) * 0.8);
  }
  .news .pill {
    margin-top: -12px;
  }
  .news i {
    animation: land 0.5s 0.25s backwards;
  }
`;
