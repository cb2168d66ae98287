import { html, nothing, type TemplateResult } from 'lit';
import { boardView } from './board/board.js';
import { controls, statusLine } from './hud/controls.js';
import { header } from './hud/header.js';
import { menu } from './hud/menu.js';
import { rivals } from './hud/rivals.js';
import { overlay } from './screens/screens.js';
import type { Requests, ViewState } from './state.js';

/** The whole widget. The menu comes last, so that Tab reaches the game first. */
export function frame(state: ViewState, requests: Requests): TemplateResult {
  const { board, context, hasControls } = state;
  return html`<div class="box">
    <div class="strut"></div>
    <div class="container">
      <div
        class="frame ${state.theme}"
        lang=${context.texts.lang}
        role="group"
        aria-label=${context.texts.t('title')}
        tabindex="-1"
        @keydown=${(event: KeyboardEvent) => requests.keyDown(event)}
      >
        ${header(state)} ${rivals(state)}
        <div class="stage">
          ${board ? boardView(board, context, requests) : nothing} ${overlay(state, requests)}
        </div>
        ${statusLine(state)}
        ${hasControls ? [controls(state, requests), menu(state, requests)] : nothing}
      </div>
    </div>
  </div>`;
}
