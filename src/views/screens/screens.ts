import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { clockText } from '../../i18n/translator.js';
import { button } from '../button.js';
import { levelPicker, starsWon } from './campaign.js';
import { startLabel } from '../hud/controls.js';
import { cssVariables } from '../css-variables.js';
import { emblem } from './emblem.js';
import { help } from './help.js';
import { icon } from '../icons.js';
import type { Requests, ViewState } from '../state.js';

const CONFETTI = [4, 71, 33, 92, 18, 56, 83, 10, 45, 64, 26, 97, 38, 77];

const text = (className: string, content: string): unknown =>
  content ? html`<p class=${className} .textContent=${content}></p>` : nothing;

const withControls = (state: ViewState, content: unknown): unknown =>
  state.hasControls ? content : nothing;

function bestLine({ best, context: { texts } }: ViewState): unknown {
  const time = best?.seconds === undefined ? [] : [clockText(Math.floor(best.seconds))];
  const result = [best?.score, ...time].join(' · ');
  return text('note', best?.score ? texts.t('best', { result }) : '');
}

function clockSwitch({ isUntimed, context }: ViewState, requests: Requests): unknown {
  if (isUntimed === undefined) return nothing;
  return button(requests, 'untimed', context.texts.t('untimed'), { isOn: isUntimed });
}

function startScreen(state: ViewState, requests: Requests): TemplateResult {
  const { campaign, secondsToBeat, context } = state;
  const { t } = context.texts;
  const isPicking = campaign && state.hasControls && secondsToBeat === undefined;
  const time = clockText(Math.floor(secondsToBeat ?? 0));
  return html`<slot name="intro">
      ${isPicking ? nothing : emblem(state)} ${text('title', t('title'))}
      ${isPicking ? nothing : text('note', t('tagline'))}
    </slot>
    ${text('', secondsToBeat === undefined ? '' : t('challenge', { time }))}
    ${withControls(state, button(requests, 'start', t('start'), { icon: 'start', isPrimary: true }))}
    ${isPicking ? levelPicker(campaign, context.plan.round, t, requests) : nothing}
    ${bestLine(state)} ${withControls(state, clockSwitch(state, requests))}`;
}

function pauseScreen(state: ViewState, requests: Requests): TemplateResult {
  const { t } = state.context.texts;
  return html`${icon('pause', 'badge')} ${text('title', t('paused'))}
  ${withControls(state, button(requests, 'resume', t('resume'), { icon: 'start', isPrimary: true }))}`;
}

function loadingScreen({ loading, context }: ViewState): TemplateResult {
  const label = context.texts.t('loading', loading);
  return html`${text('', label)}
    <progress aria-label=${label} max=${loading!.total} value=${loading!.count}></progress>`;
}

function shareBox({ shareLink, context }: ViewState, requests: Requests): unknown {
  if (!shareLink) return nothing;
  const { t } = context.texts;
  return html`<div class="share">
    ${button(requests, 'share', t('share'), { icon: 'share' })}
    <input
      readonly
      aria-label=${t('shareLink')}
      .value=${shareLink}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
  </div>`;
}

function resultScreen(state: ViewState, requests: Requests): TemplateResult {
  const { status, campaign, outcome, secondsToBeat } = state;
  const { t } = state.context.texts;
  const isWon = status === 'won';
  const badge = icon(
    isWon ? 'star' : outcome === 'timeUp' ? 'clock' : 'give-up',
    `badge ${isWon ? 'earned' : ''}`,
  );
  const figure = (label: string, value: string): TemplateResult =>
    html`<div><small .textContent=${label}></small><b .textContent=${value}></b></div>`;
  return html`${isWon && campaign ? starsWon(campaign, t) : badge} ${text('title', t(outcome))}
    <div class="figures">
      ${figure(t('score'), `${state.score}`)}
      ${figure(t('time'), clockText(Math.floor(state.elapsed)))}
      ${secondsToBeat === undefined ? nothing : figure(t('friend'), clockText(Math.floor(secondsToBeat)))}
    </div>
    ${isWon ? bestLine(state) : nothing}
    <slot name=${isWon ? 'win' : 'lose'}></slot>
    ${withControls(
      state,
      html`<div class="choices">
          ${button(requests, 'start', startLabel(state), { isPrimary: true })}
          ${button(requests, 'exit', t('exit'))}
        </div>
        ${isWon ? shareBox(state, requests) : clockSwitch(state, requests)}`,
    )}`;
}

const SCREENS = {
  help,
  loading: loadingScreen,
  ready: startScreen,
  paused: pauseScreen,
  won: resultScreen,
  lost: resultScreen,
};

/** What covers the board, if anything. */
function screenName({ isHelpOpen, loading, status }: ViewState): keyof typeof SCREENS | undefined {
  if (isHelpOpen) return 'help';
  return status !== 'playing' ? status : loading && 'loading';
}

export function overlay(state: ViewState, requests: Requests): unknown {
  const name = screenName(state);
  if (!name) return nothing;
  // With no buttons, a game that paused itself needs some way back.
  const resumes = name === 'paused' && !state.hasControls;
  const confetti = (name === 'won' ? CONFETTI : []).map(
    (left, index) => html`<i ${cssVariables({ left, index })}></i>`,
  );
  const screen = html`<div
    part="overlay"
    class="overlay ${name}"
    @click=${() => resumes && requests.press('resume')}
  >
    ${confetti}
    <div class="card" tabindex=${name === 'help' || !state.hasControls ? 0 : -1}>
      ${SCREENS[name](state, requests)}
    </div>
  </div>`;
  // Each screen is new, and not the last one moved about.
  return keyed(name, screen);
}
