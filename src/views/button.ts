import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon, type IconName } from './icons.js';
import type { ButtonName, Requests } from './state.js';

export interface ButtonOptions {
  icon?: IconName;
  isPrimary?: boolean;
  isDisabled?: boolean;
  /** Set for a switch. */
  isOn?: boolean;
  badge?: string;
  /** What screen readers say, where that is more than the label. */
  name?: string;
  key?: string;
  /** Other labels that it comes to have, for which it keeps room. */
  others?: string;
  /** What it does, if that is not the request of its name. */
  press?(): void;
}

/** The buttons that bring their own `press`. */
type OwnButton = 'share' | 'share-result' | 'copy' | 'replay' | 'gravity';

/** Never natively disabled, which would drop the focus of a player who has just used it up. */
export function button(
  requests: Requests,
  part: ButtonName | OwnButton,
  label: string,
  {
    icon: iconName,
    isPrimary,
    isDisabled,
    isOn,
    badge,
    name,
    key,
    others,
    press,
  }: ButtonOptions = {},
): TemplateResult {
  const onClick = (): void => {
    if (isDisabled) return;
    if (press) press();
    else requests.press(part as ButtonName);
  };
  // New text gets new nodes, which browsers do not count as a layout shift.
  const content = html`${iconName ? icon(iconName) : nothing}<span .textContent=${label}></span>`;
  return html`<button
    type="button"
    part="button ${part}"
    class="button ${isPrimary ? 'primary' : ''}"
    aria-disabled=${isDisabled ? 'true' : nothing}
    aria-pressed=${isOn ?? nothing}
    aria-label=${name ?? nothing}
    aria-keyshortcuts=${key ?? nothing}
    data-badge=${badge ?? nothing}
    data-others=${others ?? nothing}
    @click=${onClick}
  >
    ${keyed(label, content)}
  </button>`;
}

export const buttonStyles = css`
  button,
  select,
  input {
    margin: 0;
    font: inherit;
    color: inherit;
  }
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-height: 42px;
    padding: 0 16px;
    border: 1px solid transparent;
    border-radius: var(--llk-button-radius, calc(var(--radius) * 0.66));
    background: var(--raised);
    font-weight: 600;
    cursor: pointer;
  }
  .primary {
    background: var(--accent);
    color: var(--accent-text);
    box-shadow:
      inset 0 -4px #0003,
      inset 0 2px #fff3;
  }
  .button:active {
    box-shadow: inset 0 2px 3px #0003;
  }
  @media (hover: hover) {
    .button:hover:not([aria-disabled]) {
      border-color: var(--muted);
    }
  }
  [aria-disabled] {
    opacity: 0.42;
    cursor: default;
  }
  [aria-pressed]::after {
    content: '';
    flex: none;
    width: 30px;
    height: 16px;
    margin-inline-start: auto;
    border: 2px solid;
    border-radius: 10px;
    background: radial-gradient(circle, currentColor 5px, #0000 6px) left / 16px no-repeat;
  }
  [dir='rtl'] [aria-pressed]::after {
    scale: -1 1;
  }
  [aria-pressed='true']::after {
    border-color: var(--accent);
    background-color: var(--accent);
    background-position: right;
    color: var(--accent-text);
  }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (forced-colors: active) {
    [aria-disabled] {
      opacity: 1;
      color: GrayText;
    }
    [aria-pressed]::after {
      forced-color-adjust: none;
      color: ButtonText;
    }
  }
`;
