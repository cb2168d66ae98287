import { html, nothing, type TemplateResult } from 'lit';
import { boardView } from './board/board.js';
import { caption } from './board/caption.js';
import { controls, statusLine } from './hud/controls.js';
import { header, isHurried } from './hud/header.js';
import { menu } from './hud/menu.js';
import { rivals } from './hud/rivals.js';
import { screensOf } from './kinds/index.js';
import { fillsFrame, overlay, screenOf, warnsOnCard } from './screens/screens.js';
import type { Requests, ViewState } from './state.js';
import { ownBoard, scenery } from './worlds.js';

/** What the edge of the board shows: a bomb that waits, a frozen clock, or the last seconds. */
function moodOf(state: ViewState): string {
  if (!state.board?.isLive) return '';
  if (state.board.isAiming) return 'aiming';
  return state.isFrozen ? 'frost' : isHurried(state) ? 'hurry' : '';
}

/** The whole widget. The menu comes last, so that Tab reaches the game first. */
export function frame(state: ViewState, requests: Requests): TemplateResult {
  const { board, context, hasControls } = state;
  const kind = screensOf(state.summary);
  const screen = screenOf(state, requests, kind);
  const world = screen?.world ?? state.world;
  const isFull = fillsFrame(state);
  const warns = warnsOnCard(state, screen) ? 'warns' : '';
  const says = state.statusLine.shown && !state.isBriefing && !warns ? 'says' : '';
  const look = isFull
    ? `full ${says}`
    : screen && state.status !== 'paused'
      ? 'has-card'
      : moodOf(state);
  return html`<div class="box">
    <div class="strut"></div>
    <div class="least-type"></div>
    <div class="container">
      <div
        class="frame ${state.theme} ${look} ${warns} ${world ? `world-${world}` : ''}"
        lang=${context.texts.lang}
        dir=${context.texts.dir}
        role="group"
        aria-label=${state.heading ?? context.texts.t('title')}
        tabindex="-1"
        ${ownBoard(screen?.world ? undefined : state.stop?.world)}
        @keydown=${(event: KeyboardEvent) => requests.keyDown(event)}
      >
        ${header(state, kind)} ${kind.goals?.(state)} ${rivals(state)}
        <div class="stage">
          ${scenery(state.world)} ${board ? boardView(board, context, requests) : nothing}
        </div>
        ${overlay(state, requests, screen, isFull ? world : undefined)} ${statusLine(state)}
        ${hasControls ? controls(state, requests) : nothing}
        ${board ? caption(board, context, requests) : nothing}
        ${hasControls ? menu(state, requests) : nothing}
      </div>
    </div>
  </div>`;
}
