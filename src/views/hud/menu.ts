import { css, html, nothing, type TemplateResult } from 'lit';
import { en } from '../../i18n/languages/en.js';
import type { MessageKey } from '../../i18n/messages.js';
import { tileSetNames } from '../../tiles/tile-sets.js';
import { button } from '../button.js';
import { icon } from '../icons.js';
import { rewardButton } from '../screens/reward.js';
import type { Requests, ViewState } from '../state.js';

function tileSetPicker({ context, tileSet }: ViewState, requests: Requests): TemplateResult {
  const { t } = context.texts;
  const choose = (event: Event): void =>
    requests.choose({ tileSet: (event.target as HTMLSelectElement).value });
  return html`<label>
    <span .textContent=${t('tileSet')}></span>
    <select part="tile-set" @change=${choose}>
      ${tileSetNames().map(
        (set) =>
          html`<option
            value=${set}
            .selected=${set === tileSet}
            .textContent=${Object.hasOwn(en, set) ? t(set as MessageKey) : set}
          ></option>`,
      )}
    </select>
  </label>`;
}

function waysOut({ status, startLabel, context }: ViewState, requests: Requests): unknown {
  const { t } = context.texts;
  const isInRound = status === 'playing' || status === 'paused';
  return [
    button(requests, 'start', t(startLabel), { icon: isInRound ? 'restart' : 'start' }),
    isInRound ? button(requests, 'give-up', t('giveUp'), { icon: 'give-up' }) : nothing,
    button(requests, 'exit', t('exit'), { icon: 'exit' }),
  ];
}

export function menu(state: ViewState, requests: Requests): TemplateResult {
  const { status, isMenuOpen, isFullscreen } = state;
  const { t } = state.context.texts;
  const closeIfLeft = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (!(currentTarget as Node).contains(relatedTarget as Node)) requests.showMenu(false);
  };
  // Safari gives a clicked button no focus; with this tabindex the menu keeps it.
  return html`<div part="menu" class="menu" tabindex="-1" @focusout=${closeIfLeft}>
    <button
      type="button"
      part="button open-menu"
      class="button opener"
      aria-label=${t('menu')}
      aria-expanded=${isMenuOpen}
      @click=${() => requests.showMenu(!isMenuOpen)}
    >
      ${icon(isMenuOpen ? 'close' : 'menu')}
    </button>
    <div class="items" ?hidden=${!isMenuOpen}>
      ${button(requests, 'help', t('help'), { icon: 'help' })} ${rewardButton(state, requests)}
      ${status === 'ready' ? nothing : waysOut(state, requests)}
      ${state.tileSet ? tileSetPicker(state, requests) : nothing}
      ${button(requests, 'sound', t('sound'), { icon: 'sound', isOn: state.isSoundOn })}
      ${state.isSpeechOn === undefined ? nothing : button(requests, 'speech', t('speech'), { icon: 'speech', isOn: state.isSpeechOn })}
      ${
        isFullscreen === undefined
          ? nothing
          : button(requests, 'fullscreen', t('fullscreen'), {
              icon: 'fullscreen',
              isOn: isFullscreen,
            })
      }
    </div>
  </div>`;
}

export const menuStyles = css`
  .menu {
    grid-area: header;
    position: relative;
    place-self: start end;
    z-index: 3;
  }
  .opener {
    width: 44px;
    padding: 0;
  }
  .items {
    position: absolute;
    top: 46px;
    inset-inline-end: 0;
    display: grid;
    width: min(230px, 100cqw - 16px);
    max-height: calc(100cqh - 62px);
    padding: 6px;
    overflow: auto;
    border: 1px solid var(--raised);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--background);
    box-shadow: 0 8px 28px #0005;
  }
  .items .button,
  .items label {
    display: flex;
    align-items: center;
    justify-content: start;
    gap: 10px;
    min-height: 40px;
    padding: 0 10px;
    background: none;
    text-align: start;
    outline-offset: -2px;
  }
  .items [aria-disabled] {
    display: none;
  }
  .items label {
    margin: 4px 0;
    padding-block: 6px;
    border-block: 1px solid var(--raised);
    font-weight: 600;
  }
  /* A phone on its side has room for every item only in two columns. */
  @container (max-height: 420px) and (min-width: 480px) {
    .items {
      grid-template-columns: 1fr 1fr;
      width: 450px;
    }
    .items label {
      margin: 0;
      border: 0;
    }
  }
  select {
    flex: 1;
    min-width: 0;
    height: 36px;
    padding: 0 6px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--background);
    /* Below 16px, iOS zooms the page on focus. */
    font-size: 16px;
    font-weight: 400;
  }
`;
