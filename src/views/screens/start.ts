import { html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/messages.js';
import type { ModeName } from '../../settings/modes.js';
import type { PictureName } from '../../tiles/sets.js';
import type { WorldName } from '../../tiles/worlds.js';
import { logo } from '../hud/logo.js';
import type { Requests, ViewState } from '../state.js';
import { emblem } from './emblem.js';
import type { Screen } from './kind.js';
import { bestLine, clockSwitch, startActions, statistics, text, withControls } from './parts.js';

/** The scene and the picture that each mode is known by. */
export const LOOKS: Record<ModeName, [WorldName, PictureName]> = {
  quick: ['lagoon', 'strawberry'],
  adventure: ['orchard', 'fox'],
  daily: ['canyon', 'sun'],
  shisen: ['cosmos', 'panda'],
};

export const sceneOf = ({ mode }: ViewState): WorldName | undefined => mode && LOOKS[mode][0];

/** What a kind of play changes on the start screen. */
interface StartParts {
  hasEmblem?: boolean;
  tagline?: MessageKey;
  body?: unknown;
  /** What needs buttons, and so goes with `controls="off"`. */
  choices?: unknown;
  results?: unknown;
}

export function titleOf({ heading, mode, context: { texts } }: ViewState): string {
  return mode ? texts.t(mode) : (heading ?? texts.t('title'));
}

/** The owner's `intro` stands in for the game's own picture and title, but not for a mode's. */
export function intro(state: ViewState, { hasEmblem = true, tagline }: StartParts): TemplateResult {
  const { mode, context } = state;
  const { t } = context.texts;
  const usual = context.plan.rules.paths === false ? 'taglineAny' : 'tagline';
  const content = html`${hasEmblem ? emblem(state) : nothing} ${text('title', titleOf(state))}
  ${text('note', t(mode ? `${mode}Help` : (tagline ?? usual)))}`;
  return mode ? content : html`${logo()}<slot name="intro">${content}</slot>`;
}

export function startScreen(state: ViewState, requests: Requests, parts: StartParts = {}): Screen {
  const { mode } = state;
  const { results = [mode ? statistics(state) : nothing, bestLine(state)] } = parts;
  return {
    name: 'ready',
    world: sceneOf(state),
    content: [
      intro(state, parts),
      parts.body,
      withControls(state, parts.choices),
      results,
      clockSwitch(state, requests),
    ],
    actions: startActions(state, requests),
  };
}
