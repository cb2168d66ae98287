import { html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/messages.js';
import { button } from '../button.js';
import { logo } from '../hud/logo.js';
import type { Requests, ViewState } from '../state.js';
import { levelPicker } from './campaign.js';
import { dailyPanel } from './daily.js';
import { emblem } from './emblem.js';
import { featureList } from './features.js';
import { lessonProgress } from './lesson.js';
import { adventureMap } from './map.js';
import { modeChooser, quickOptions, statistics } from './modes.js';
import { bestLine, footer, startButton, text, timeText, withControls } from './parts.js';

function taglineOf({ modes, context: { plan } }: ViewState): MessageKey {
  if (modes?.chosen) return `${modes.chosen}Help`;
  if (plan.rules.paths !== false) return 'tagline';
  return plan.isLesson ? 'taglineLesson' : 'taglineAny';
}

/** The owner's `intro` stands in for the game's own picture and title, but not for a mode's. */
function intro(state: ViewState, hasEmblem: boolean): TemplateResult {
  const { t } = state.context.texts;
  const mode = state.modes?.chosen;
  const content = html`${hasEmblem ? emblem(state) : nothing} ${text('title', t(mode ?? 'title'))}
  ${text('note', t(taglineOf(state)))}`;
  return mode ? content : html`${logo()}<slot name="intro">${content}</slot>`;
}

export function mapScreen(state: ViewState, requests: Requests): TemplateResult {
  const title = text('title', state.context.texts.t(state.modes ? 'adventure' : 'title'));
  return adventureMap(
    state,
    requests,
    state.modes ? title : html`<slot name="intro">${title}</slot>`,
  );
}

export function chooserScreen(state: ViewState, requests: Requests): TemplateResult {
  return html`${intro(state, false)} ${modeChooser(state, requests)} ${footer(state, requests)}`;
}

export function startScreen(state: ViewState, requests: Requests): TemplateResult {
  const { campaign, lesson, modes, secondsToBeat, context, hasControls } = state;
  const { t } = context.texts;
  const isChallenge = secondsToBeat !== undefined;
  const isPicking = !!campaign && hasControls && !isChallenge;
  const isQuick = modes?.chosen === 'quick' && hasControls && !isChallenge;
  return html`${intro(state, !isPicking && !isQuick && !state.daily?.result)}
  ${text('', isChallenge ? t('challenge', { time: timeText(secondsToBeat) }) : '')}
  ${campaign?.features.length ? featureList(campaign.features, context) : nothing}
  ${isQuick ? quickOptions(state, requests) : nothing} ${dailyPanel(state, requests)}
  ${lesson?.isBegun ? lessonProgress(lesson, context) : nothing}
  ${withControls(
    state,
    html`<div class="choices pinned">
      ${startButton(state, requests)}
      ${lesson?.isBegun ? button(requests, 'start-over', t('startOver')) : nothing}
    </div>`,
  )}
  ${isPicking ? levelPicker(state, requests) : nothing} ${modes ? statistics(state) : nothing}
  ${lesson ? nothing : bestLine(state)} ${withControls(state, footer(state, requests))}`;
}
