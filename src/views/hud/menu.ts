import { css, html, nothing, type TemplateResult } from 'lit';
import { TILE_SETS, type TileSetName } from '../../tiles/sets.js';
import { button } from '../button.js';
import { startLabel } from './controls.js';
import { icon } from '../icons.js';
import type { Requests, ViewState } from '../state.js';

function tileSetPicker({ context }: ViewState, requests: Requests): TemplateResult {
  const { t } = context.texts;
  const choose = (event: Event): void =>
    requests.chooseTileSet((event.target as HTMLSelectElement).value as TileSetName);
  return html`<label>
    <span .textContent=${t('tileSet')}></span>
    <select part="tile-set" @change=${choose}>
      ${TILE_SETS.map(
        (set) =>
          html`<option
            value=${set}
            .selected=${set === context.tileSet}
            .textContent=${t(set)}
          ></option>`,
      )}
    </select>
  </label>`;
}

export function menu(state: ViewState, requests: Requests): TemplateResult {
  const { status, isMenuOpen, isFullscreen } = state;
  const { t } = state.context.texts;
  const isInRound = status === 'playing' || status === 'paused';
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
      ${button(requests, 'start', startLabel(state), { icon: isInRound ? 'restart' : 'start' })}
      ${button(requests, 'give-up', t('giveUp'), { icon: 'give-up', isDisabled: !isInRound })}
      ${button(requests, 'exit', t('exit'), { icon: 'exit', isDisabled: status === 'ready' })}
      ${state.ownEntries ? nothing : tileSetPicker(state, requests)}
      ${button(requests, 'sound', t('sound'), { icon: 'sound', isOn: state.isSoundOn })}
      ${
        isFullscreen === undefined
          ? nothing
          : button(requests, 'fullscreen', t('fullscreen'), {
              icon: 'fullscreen',
              isOn: isFullscreen,
            })
      }
      ${button(requests, 'help', t('help'), { icon: 'help' })}
    </div>
  </div>`;
}

export const menuStyles = css`
  .menu {
    grid-area: header;
    position: relative;
    place-self: start end;
    z-index: 2;
  }
  .opener {
    width: 44px;
    padding: 0;
  }
  .items {
    position: absolute;
    top: 46px;
    right: 0;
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
    text-align: left;
    outline-offset: -2px;
  }
  .items label {
    margin: 4px 0;
    padding-block: 6px;
    border-block: 1px solid var(--raised);
    font-weight: 600;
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
