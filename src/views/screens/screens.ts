import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../button.js';
import { cssVariables } from '../css-variables.js';
import { icon } from '../icons.js';
import type { Requests, ViewState } from '../state.js';
import { levelCard } from './campaign.js';
import { streakLine } from './daily.js';
import { help } from './help.js';
import { lessonBreak, lessonResult } from './lesson.js';
import { text, withControls } from './parts.js';
import { resultScreen } from './result.js';
import { chooserScreen, mapScreen, startScreen } from './start.js';

const CONFETTI = 18;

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

/** Cancel is the main button, so that a second slip loses nothing either. */
function questionScreen(
  { question, startLabel, context }: ViewState,
  requests: Requests,
): TemplateResult {
  const { t } = context.texts;
  const { score, dayStreak, type, intent } = question!;
  const labels = {
    start: intent ? 'startOver' : startLabel,
    exit: 'exit',
    'give-up': 'giveUp',
  } as const;
  const action = typeof intent === 'number' ? t('level', { count: intent }) : t(labels[type]);
  return html`<div class="question" role="alert">
      ${text('title', t('ask'))} ${dayStreak ? streakLine(dayStreak, context) : nothing}
      ${text('', t(score ? 'askScore' : 'askProgress', { count: score }))}
    </div>
    <div class="choices">
      ${button(requests, 'close', t('cancel'), { isPrimary: true })}
      ${button(requests, 'confirm', action)}
    </div>`;
}

const SCREENS = {
  help,
  asking: questionScreen,
  loading: loadingScreen,
  briefing: levelCard,
  ready: startScreen,
  choosing: chooserScreen,
  map: mapScreen,
  paused: pauseScreen,
  won: resultScreen,
  lost: resultScreen,
  break: lessonBreak,
  graded: lessonResult,
};

type ScreenName = keyof typeof SCREENS;

function startScreenName({ modes, campaign, secondsToBeat, hasControls }: ViewState): ScreenName {
  if (!hasControls || secondsToBeat !== undefined) return 'ready';
  if (modes && !modes.chosen) return 'choosing';
  return campaign?.isAdventure ? 'map' : 'ready';
}

/** What covers the board, if anything. */
function screenName(state: ViewState): ScreenName | undefined {
  const { status, lesson } = state;
  if (state.question) return 'asking';
  if (state.isHelpOpen) return 'help';
  if (status === 'playing') return state.campaign?.news ? 'briefing' : state.loading && 'loading';
  if (status === 'paused') return status;
  if (lesson?.isOver) return 'graded';
  if (status === 'ready') return startScreenName(state);
  return lesson ? 'break' : status;
}

/** Whether the screen has buttons of its own, and more to say than that the game waits. */
export function hasFullCard(state: ViewState): boolean {
  const name = screenName(state);
  return !!name && name !== 'paused' && name !== 'loading';
}

/** More for a greater occasion. A lesson earns it by its result. */
function confettiCount(
  name: ScreenName,
  { status, outcome, isNewBest, lesson }: ViewState,
): number {
  if (name === 'graded') return status === 'won' && lesson!.percent >= 80 ? 2 * CONFETTI : 0;
  if (name !== 'won') return 0;
  return CONFETTI * (outcome === 'finished' ? 3 : isNewBest ? 2 : 1);
}

/** Takes the click that closes the menu, which would otherwise reach the tile beneath. */
function menuShield(requests: Requests): TemplateResult {
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div
    class="overlay"
    @mousedown=${keepFocus}
    @click=${() => requests.press('close')}
  ></div>`;
}

export function overlay(state: ViewState, requests: Requests): unknown {
  const name = screenName(state);
  if (!name) return state.isMenuOpen ? menuShield(requests) : nothing;
  // With no buttons, a game that paused itself needs some way back.
  const resumes = (name === 'paused' || name === 'briefing') && !state.hasControls;
  const confetti = [...Array(confettiCount(name, state)).keys()].map(
    (index) => html`<i ${cssVariables({ left: (index * 61 + 4) % 100, index })}></i>`,
  );
  const isResult = state.status !== 'ready' && ['won', 'lost', 'break', 'graded'].includes(name);
  const screen = html`<div
    part="overlay"
    class="overlay ${name} ${isResult ? 'result' : ''}"
    @click=${() => resumes && requests.press('resume')}
  >
    ${confetti}
    <div
      class="card"
      tabindex=${name === 'help' || name === 'graded' || !state.hasControls ? 0 : -1}
    >
      ${SCREENS[name](state, requests)}
    </div>
  </div>`;
  // Each screen is new, and not the last one moved about.
  return keyed(`${name} ${state.modes?.chosen}`, screen);
}
