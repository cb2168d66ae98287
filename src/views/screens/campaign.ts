import { css, html, type TemplateResult } from 'lit';
import { clockText, type Translate } from '../../i18n/translator.js';
import { icon } from '../icons.js';
import type { Campaign, Requests } from '../state.js';

const star = (isEarned: boolean): TemplateResult => icon('star', isEarned ? 'earned' : '');

export function levelPicker(
  { stars, openLevel }: Campaign,
  current: number,
  t: Translate,
  requests: Requests,
): TemplateResult {
  return html`<div class="levels">
    ${stars.map((count, index) => {
      const level = index + 1;
      return html`<button
        type="button"
        part="button level"
        class="button"
        aria-label="${t('level', { count: level })}, ${t('stars', { count })}"
        aria-current=${level === current}
        ?disabled=${level > openLevel}
        @click=${() => requests.playLevel(level)}
      >
        <b .textContent=${`${level}`}></b><span>${[0, 1, 2].map((at) => star(at < count))}</span>
      </button>`;
    })}
  </div>`;
}

export function starsWon({ earned, quickSeconds }: Campaign, t: Translate): TemplateResult {
  const goals = [
    t('starClear'),
    t('starQuick', { time: clockText(quickSeconds) }),
    t('starUnaided'),
  ];
  const name = t('stars', { count: earned.filter(Boolean).length });
  const reached = goals.filter((_, index) => earned[index]).join(', ');
  return html`<div class="stars" role="img" aria-label="${name}: ${reached}">
    ${goals.map((goal, index) => html`<div>${star(earned[index])}<small .textContent=${goal}></small></div>`)}
  </div>`;
}

export const campaignStyles = css`
  .levels {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    width: 266px;
  }
  .levels .button {
    flex-direction: column;
    gap: 0;
    width: 50px;
    padding: 0;
  }
  .levels span {
    display: flex;
  }
  .levels .icon {
    width: 11px;
    height: 11px;
  }
  .levels :disabled {
    opacity: 0.4;
    cursor: default;
  }
  .levels [aria-current='true'] {
    border: 2px solid var(--accent);
  }
  .stars {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    color: var(--muted);
  }
  .stars .icon {
    display: block;
    width: 46px;
    height: 46px;
    margin: auto;
    stroke-width: 1.2;
  }
  .icon.earned {
    fill: #ffc528;
    stroke: #b97800;
  }
`;
