import { css, html, nothing } from 'lit';
import { button } from '../button.js';
import type { Requests, Reward, ViewState } from '../state.js';
import type { Screen } from './kind.js';
import { copyField, glory, text, withControls } from './parts.js';

function couponRow(coupon: string, state: ViewState, requests: Requests): unknown {
  const label = state.context.texts.t('copy');
  const copy = button(requests, 'copy', label, { press: () => requests.copy(coupon) });
  return html`<div class="coupon">
      <b part="coupon" translate="no" .textContent=${coupon}></b>${withControls(state, copy)}
    </div>
    ${copyField(state, coupon, label)}`;
}

/** A new tab keeps the game. A frame may forbid one and does not tell, so it shows the address too. */
function linkRow(link: NonNullable<Reward['link']>, state: ViewState, requests: Requests): unknown {
  // A path is of no use to copy without its site.
  const { href: address } = Object.assign(document.createElement('a'), { href: link.address });
  const label = state.context.texts.t('copyAddress');
  const onClick = (): void => {
    if (window.top !== window) requests.spellOut({ url: address });
  };
  return html`<a
      href=${address}
      target="_blank"
      rel="noopener"
      dir="auto"
      .textContent=${link.text}
      @click=${onClick}
    ></a>
    ${text('note', state.unshared?.url === address ? label : '')}
    ${copyField(state, address, label)}`;
}

/** The owner's message, coupon and link, once they are earned. */
export function reward(state: ViewState, requests: Requests): unknown {
  if (!state.reward) return nothing;
  const { message, coupon, link } = state.reward;
  return html`<div class="reward">
    ${text('', message)} ${coupon ? couponRow(coupon, state, requests) : nothing}
    ${link ? linkRow(link, state, requests) : nothing}
  </div>`;
}

export function rewardButton({ reward, context }: ViewState, requests: Requests): unknown {
  return reward
    ? button(requests, 'reward', context.texts.t('reward'), { icon: 'reward' })
    : nothing;
}

export function rewardScreen(state: ViewState, requests: Requests): Screen {
  const { t } = state.context.texts;
  return {
    name: 'rewarded',
    content: [glory('star'), text('title', t('reward')), reward(state, requests)],
    actions: button(requests, 'close', t('close'), { isPrimary: true }),
  };
}

export const rewardStyles = css`
  .reward {
    display: grid;
    justify-items: center;
    gap: 7px;
    width: 100%;
    white-space: pre-line;
  }
  .reward a {
    padding: 3px;
    color: inherit;
    font-weight: 700;
  }
  .coupon {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .coupon b {
    padding: 8px 12px;
    border: 2px dashed;
    border-radius: calc(var(--radius) * 0.4);
    font: bold 17px monospace;
    -webkit-user-select: all;
    user-select: all;
  }
  .coupon .button {
    flex: none;
  }
  @container (max-height: 300px) {
    .reward {
      gap: 0;
    }
    .coupon b {
      padding-block: 2px;
    }
    .coupon .button {
      min-height: 28px;
    }
  }
`;
