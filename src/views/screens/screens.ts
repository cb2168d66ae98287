import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { WorldName } from '../../tiles/worlds.js';
import { button } from '../button.js';
import { cssVariables } from '../css-variables.js';
import { icon } from '../icons.js';
import { once } from '../once.js';
import type { Requests, ViewState } from '../state.js';
import { scenery } from '../worlds.js';
import { help } from './help.js';
import type { KindScreens, Screen } from './kind.js';
import { exitButton, streakLine, text, withControls } from './parts.js';
import { reward, rewardButton, rewardScreen } from './reward.js';

const CONFETTI = 18;

function pauseScreen(state: ViewState, requests: Requests, kind: KindScreens): Screen {
  const { t } = state.context.texts;
  return {
    name: 'paused',
    content: [
      icon('pause', 'badge'),
      text('title', t('paused')),
      withControls(state, kind.paused?.(state, requests)),
    ],
    actions: [
      exitButton(state, requests, kind.exitLabel),
      button(requests, 'resume', t('resume'), { icon: 'start', isPrimary: true }),
    ],
  };
}

function loadingScreen({ loading, context }: ViewState): TemplateResult {
  const label = context.texts.t('loading', loading);
  return html`${text('', label)}
    <progress aria-label=${label} max=${loading!.total} value=${loading!.count}></progress>`;
}

/** The page may never answer, so there is always a way out. */
function waitingScreen(state: ViewState, requests: Requests, kind: KindScreens): Screen {
  const { t } = state.context.texts;
  const isTimeUp = state.timeLeft === 0 && state.status !== 'lost' && !!state.board;
  const content = html`${text('title', isTimeUp ? t('timeUp') : '')}
    <div class="question" role="alert">${text('strong', t('waiting'))}</div>
    <progress aria-label=${t('waiting')}></progress>`;
  const actions = [
    exitButton(state, requests, state.board && kind.exitLabel),
    // Exit would also drop the run that waits for its next round.
    state.board && !isTimeUp ? button(requests, 'close', t('cancel')) : nothing,
  ];
  return { name: `loading waiting ${isTimeUp ? 'late' : ''}`, content, actions };
}

/** Cancel is the main button, so that a second slip loses nothing either. */
function questionScreen({ question, startLabel, context }: ViewState, requests: Requests): Screen {
  const { t } = context.texts;
  const { score, dayStreak, isMistake, type, intent } = question!;
  const labels = {
    start: intent === 'today' ? 'todaysPuzzle' : intent ? 'startOver' : startLabel,
    exit: 'exit',
    hint: 'hint',
    aim: 'bomb',
    'give-up': 'giveUp',
  } as const;
  const action = typeof intent === 'number' ? t('level', { count: intent }) : t(labels[type]);
  const content = html`<div class="question" role="alert">
    ${text('title', t('ask'))} ${dayStreak ? streakLine(dayStreak, context) : nothing}
    ${text('', t(isMistake ? 'askMistake' : score ? 'askScore' : 'askProgress', { count: score }))}
  </div>`;
  const actions = [
    button(requests, 'close', t('cancel'), { isPrimary: true }),
    button(requests, 'confirm', action),
  ];
  return { name: 'asking', content, actions };
}

/** Every start screen leads to an earned reward, or shows it where there are no buttons. */
function readyScreen(state: ViewState, requests: Requests, kind: KindScreens): Screen {
  const screen = kind.ready(state, requests);
  if (screen.hasReward) return screen;
  return {
    ...screen,
    content: [screen.content, state.hasControls ? nothing : reward(state, requests)],
    actions: [screen.actions, rewardButton(state, requests)],
  };
}

/** What covers the board, if anything. */
export function screenOf(
  state: ViewState,
  requests: Requests,
  kind: KindScreens,
): Screen | undefined {
  const { status } = state;
  if (!state.isSetUp)
    return { name: 'not-set-up', content: text('strong', state.context.texts.t('notSetUp')) };
  if (state.question) return questionScreen(state, requests);
  if (state.sheet === 'help') return help(state, requests, kind);
  if (state.sheet === 'reward') return rewardScreen(state, requests);
  if (state.isWaiting) return waitingScreen(state, requests, kind);
  if (status === 'ready')
    return state.mayStartAtOnce ? undefined : readyScreen(state, requests, kind);
  if (status === 'paused') return pauseScreen(state, requests, kind);
  if (status !== 'playing') return kind.result(state, requests);
  if (state.isBriefing) return kind.card?.(state, requests);
  return state.loading && { name: 'loading', content: loadingScreen(state) };
}

/** Whether the screen takes the whole frame, as the score and the toolbar are of no use to it. */
export function fillsFrame(state: ViewState): boolean {
  const { status, hasControls, sheet, isBriefing } = state;
  const isInPlace = status === 'paused' || (status === 'playing' && !isBriefing);
  return !state.isSetUp || (hasControls && (!!sheet || !isInPlace));
}

/** A warning stands right over Start, so that nobody starts without having had it in view. */
export const warnsOnCard = ({ status, statusLine }: ViewState, screen?: Screen): boolean =>
  !!screen && status === 'ready' && statusLine.isWarning;

/** Opens a card at the player's place in it, and marks it for as long as more lies below. */
function watchScrolling(card: HTMLElement): void {
  const mark = (): void => {
    card.toggleAttribute('data-more', card.scrollHeight - card.scrollTop > card.clientHeight + 4);
  };
  card.onscroll = mark;
  new ResizeObserver(() => {
    const place = card.querySelector('.stop [aria-current=true]')?.getBoundingClientRect();
    const { top, height } = card.getBoundingClientRect();
    // In the card's own pixels, which a large frame zooms.
    const down = place ? ((place.top - top) * card.offsetHeight) / height : 0;
    if (down < 0 || down > card.clientHeight * 0.6) card.scrollTop += down - card.clientHeight / 3;
    mark();
  }).observe(card);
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

export function overlay(
  state: ViewState,
  requests: Requests,
  screen?: Screen,
  world?: WorldName,
): unknown {
  if (!screen) return state.isMenuOpen ? menuShield(requests) : nothing;
  const { name, content, actions, confetti: cheers = 0 } = screen;
  // With no buttons, a game that paused itself needs some way back.
  const resumes = (name === 'paused' || name === 'briefing') && !state.hasControls;
  const confetti = [...Array(cheers * CONFETTI).keys()].map(
    (index) =>
      html`<i part="confetti" ${cssVariables({ left: (index * 61 + 4) % 100, index })}></i>`,
  );
  const isResult =
    ['won', 'lost'].includes(state.status) && !state.question && !state.sheet && !state.isWaiting;
  // The status line says it to screen readers.
  const warning = warnsOnCard(state, screen)
    ? html`<p class="warning" aria-hidden="true" .textContent=${state.statusLine.shown}></p>`
    : nothing;
  const cover = html`<div
    part="overlay"
    class="overlay ${name} ${isResult ? 'result' : ''}"
    @click=${() => resumes && requests.press('resume')}
  >
    ${scenery(world)} ${confetti}
    <div
      part="card"
      class="card"
      ${once(watchScrolling)}
      tabindex=${name === 'help' || name === 'graded' || !state.hasControls ? 0 : -1}
    >
      ${content}
      <div class="actions">${warning}${withControls(state, actions)}</div>
    </div>
  </div>`;
  // Each screen is new, and not the last one moved about.
  return keyed(`${name} ${state.mode}`, cover);
}
