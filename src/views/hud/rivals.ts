import { css, html, nothing } from 'lit';
import { cssVariables } from '../css-variables.js';
import type { ViewState } from '../state.js';

/** A bar of progress for the player and each rival. */
export function rivals({ standings, context }: ViewState): unknown {
  if (standings.length === 0) return nothing;
  const { t } = context.texts;
  const pairs = Math.max(context.plan.pairs, ...standings.map(({ pairsLeft }) => pairsLeft));
  return html`<ul part="rivals" class="rivals" tabindex=${standings.length > 3 ? 0 : nothing}>
    ${standings.map(
      ({ name, pairsLeft: count }) =>
        html`<li>
          <bdi translate="no" .textContent=${name}></bdi>
          <b aria-hidden="true" .textContent=${`${count}`}></b>
          <span class="unseen" .textContent=${t('pairsLeft', { count })}></span>
          <span class="bar"><i class="" ${cssVariables({ share: 1 - count / pairs })}></i></span>
        </li>`,
    )}
  </ul>`;
}

export const rivalsStyles = css`
  .rivals {
    grid-area: rivals;
    display: flex;
    gap: 12px;
    margin: 0;
    padding: 0 6px 6px;
    overflow: auto hidden;
    list-style: none;
    font-size: 12px;
    scrollbar-width: thin;
  }
  .rivals li {
    position: relative;
    flex: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 1px 4px;
    min-width: 64px;
  }
  .rivals bdi {
    overflow: hidden;
    justify-self: start;
    max-width: 100%;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .rivals .bar {
    grid-column: span 2;
    height: 6px;
    margin: 0;
  }
  .rivals .bar i {
    background: var(--muted);
  }
  .rivals li:first-child .bar i {
    background: var(--accent);
  }
  @container (max-height: 420px) and (min-width: 521px) {
    .rivals {
      padding: 2px 6px 0;
    }
  }
`;
