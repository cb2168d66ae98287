import { css, html, nothing, type TemplateResult } from 'lit';
import type { ChooserSummary } from '../../session/courses/chooser.js';
import type { ModeName } from '../../settings/modes.js';
import { drawingOf } from '../../tiles/drawings.js';
import type { Drawing } from '../../tiles/face.js';
import { addedTileSet } from '../../tiles/tile-sets.js';
import { picture } from '../board/picture.js';
import { icon } from '../icons.js';
import type { Requests, ViewState } from '../state.js';
import { backdrop } from '../worlds.js';
import type { KindScreens } from '../screens/kind.js';
import { helpButton } from '../screens/parts.js';
import { resultScreen } from '../screens/result.js';
import { intro, LOOKS, startScreen } from '../screens/start.js';

function drawingFor(mode: ModeName): Drawing {
  return (
    (mode === 'shisen' && addedTileSet('mahjong')?.[0][0].drawing) || drawingOf(LOOKS[mode][1])
  );
}

function modeButton(
  mode: ModeName,
  { summary, context }: ViewState<ChooserSummary>,
  requests: Requests,
): TemplateResult {
  const { t } = context.texts;
  const { stars, dayStreak, unfinished } = summary;
  const isUnfinished = unfinished.includes(mode);
  const [count, mark, name] =
    mode === 'adventure'
      ? [stars, icon('star', 'earned'), t('stars', { count: stars })]
      : [
          mode === 'daily' ? dayStreak : 0,
          icon('flame', 'flame'),
          t('dayStreak', { count: dayStreak }),
        ];
  const tally = html`<span class="tally" role="img" aria-label=${name}
    >${mark}<b .textContent=${`${count}`}></b
  ></span>`;
  return html`<button
    type="button"
    part="button mode"
    class="button mode world-${LOOKS[mode][0]}"
    data-mode=${mode}
    @click=${() => requests.choose({ mode })}
  >
    ${backdrop(LOOKS[mode][0])}<span class="tile">${picture(drawingFor(mode))}</span>
    <span class="words"
      ><b .textContent=${t(mode)}></b
      ><small
        class=${isUnfinished ? 'pill' : ''}
        .textContent=${t(isUnfinished ? 'resume' : `${mode}Help`)}
      ></small
    ></span>
    ${count ? tally : nothing}
  </button>`;
}

export const chooser: KindScreens<ChooserSummary> = {
  ready(state, requests) {
    if (!state.hasControls) return startScreen(state, requests);
    const content = html`${intro(state, { hasEmblem: !!state.setup.entries })}
      <div class="modes">
        ${state.summary.offered.map((mode) => modeButton(mode, state, requests))}
      </div>`;
    return { name: 'choosing', world: 'orchard', content, actions: helpButton(state, requests) };
  },
  result: resultScreen,
};

export const chooserStyles = css`
  .modes {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(230px, 100%), 1fr));
    gap: 8px;
    width: 100%;
  }
  .choosing .card {
    width: 680px;
  }
  .mode {
    gap: 12px;
    min-height: clamp(60px, calc(13cqh / var(--zoom)), 120px);
    padding: 4px 10px;
    overflow: hidden;
    background: var(--world-board);
    color: #fff;
    text-align: start;
    text-shadow: 0 1px 3px #000;
  }
  .mode > span {
    position: relative;
  }
  .mode .backdrop {
    background: inherit;
    filter: brightness(0.72);
  }
  .mode .tile {
    flex: none;
    width: clamp(42px, 7cqw, 68px);
    height: clamp(46px, 7.6cqw, 74px);
    rotate: -6deg;
    transition: rotate 0.2s;
  }
  .mode:hover .tile {
    rotate: 4deg;
  }
  .words {
    flex: 1;
    display: grid;
    justify-items: start;
    font-size: clamp(15px, 4.8cqw, 20px);
    line-height: 1.2;
  }
  .words .pill {
    text-shadow: none;
  }
  .tally {
    display: grid;
    justify-items: center;
  }
  @container (min-width: 560px) and (min-height: 560px) {
    .mode {
      min-height: calc(22cqh / var(--zoom));
    }
  }
`;
