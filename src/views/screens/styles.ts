import { css } from 'lit';

export const screenStyles = css`
  .overlay {
    --corner: var(--llk-tile-radius, calc(var(--radius) * 0.4));
    --edge: 3px;
    grid-area: stage;
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
    overflow: hidden;
    border-radius: calc(var(--radius) * 0.6);
  }
  .lost,
  .waiting,
  .asking {
    background: #0007;
  }
  /* The score and the toolbar keep their room under such a screen, so the board keeps its size. */
  .full :is(.score, .gauges, .goals, .controls) {
    visibility: hidden;
  }
  .full [part='overlay'] {
    grid-area: auto;
    padding-top: calc(54px * var(--zoom));
    border-radius: inherit;
    background: var(--own-board, var(--board));
  }
  .full .rivals ~ [part='overlay'] {
    grid-row-start: stage;
    padding-top: 8px;
  }
  .full slot[name='logo']::slotted(*),
  .full .header .logo,
  .full .status {
    z-index: 2;
    border-radius: 8px;
    background-color: var(--background);
    box-shadow: 0 0 0 3px var(--background);
  }
  .full .status {
    grid-area: auto;
    position: absolute;
    inset: 11px 64px auto;
    inset-inline-start: 12px;
    width: fit-content;
    margin: auto;
    padding: 0 6px;
    pointer-events: none;
  }
  .full:not(.says) .status,
  .warns .status {
    opacity: 0;
  }
  .card,
  .half {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--gap);
    width: 100%;
  }
  .card {
    position: relative;
    isolation: isolate;
    --gap: clamp(6px, 1.8cqh, 14px);
    width: 370px;
    max-width: 100%;
    max-height: 100%;
    padding: calc(var(--gap) * 1.5) 12px 0;
    overflow: hidden auto;
    scroll-padding: 60px 0 90px;
    border: 1px solid #0000;
    border-radius: calc(var(--radius) * 1.3);
    background: var(--background) padding-box;
    box-shadow:
      0 0 0 3px #fff3,
      0 10px 34px #0006;
    text-align: center;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  .card > *,
  .half > *,
  slot > * {
    flex: none;
    max-width: 100%;
  }
  .card:focus-visible {
    outline-offset: -5px;
  }
  /* A text takes its direction from its own letters, so that its punctuation is on the right side. */
  .card :is(p, b, small, span, dt, dd, caption),
  .items span {
    unicode-bidi: plaintext;
  }
  p {
    margin: 0;
    text-wrap: balance;
  }
  .title,
  .place b {
    font-family: var(--llk-heading-font);
  }
  .title {
    font-size: clamp(20px, 4.6cqh, 30px);
    font-weight: 800;
    line-height: 1.15;
  }
  .note,
  .figures small {
    color: var(--muted);
  }
  .card .badge {
    width: 64px;
    height: 64px;
    padding: 14px;
    border-radius: 50%;
    background: var(--raised);
    color: var(--accent);
  }
  :is(.card, .half) > [aria-pressed] {
    min-width: min(270px, 100%);
    min-height: 36px;
    background: none;
    font-weight: 400;
  }
  [dir='rtl'] [part~='back'] .icon {
    scale: -1 1;
  }
  /* The ways on and back stay in reach, however much there is to scroll through. */
  .card .actions {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: flex;
    justify-content: center;
    gap: 6px;
    width: calc(100% + 24px);
    max-width: none;
    margin: -4px -12px 0;
    padding: 4px 10px var(--gap);
    background: var(--background);
  }
  .warns .actions {
    flex-wrap: wrap;
  }
  .warning {
    width: 100%;
    padding: 4px 8px;
    border-radius: calc(var(--radius) * 0.66);
    background: var(--raised);
    font-size: 13px;
    line-height: 1.2;
  }
  .warns .actions .primary {
    flex: 1 1 0;
    max-width: 200px;
  }
  .actions .button {
    min-width: 58px;
    min-height: 48px;
    padding: 2px 6px;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .actions .button:not(.primary, :only-child, [part~='confirm']) {
    flex: 0 1 76px;
    flex-direction: column;
    gap: 1px;
    min-width: min-content;
    font-size: 11px;
  }
  .actions .button:only-child {
    padding: 0 16px;
  }
  .actions .primary {
    flex: 0 1 200px;
    min-width: min-content;
    font-size: 17px;
  }
  /* Phones hide their scroll bars, and a card that goes on would look complete. */
  [data-more] > .actions::before,
  [data-more] > .actions::after {
    content: '';
    position: absolute;
    inset: auto 0 100%;
    height: 30px;
    background: linear-gradient(#0000, var(--background) 70%);
    pointer-events: none;
  }
  [data-more] > .actions::after {
    width: 10px;
    height: 10px;
    margin: 3px auto;
    border: solid var(--accent);
    border-width: 0 3px 3px 0;
    background: none;
    rotate: 45deg;
  }
  .strong {
    display: flex;
    justify-content: center;
    gap: 4px;
    font-size: 15px;
    font-weight: 700;
  }
  .pill {
    padding: 2px 12px;
    border-radius: 12px;
    background: var(--accent);
    color: var(--accent-text);
    font-weight: 700;
  }
  .panel,
  .question {
    display: grid;
    justify-items: center;
    gap: 5px;
  }
  .panel {
    width: 100%;
    padding: 8px;
    border: 2px solid var(--raised);
    border-radius: calc(var(--radius) * 0.66);
  }
  .icon.flame {
    fill: #ff9a2e;
    stroke: #c5431c;
    stroke-width: 1.4;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .figures div {
    display: grid;
    min-width: 80px;
    padding: 4px 10px;
    border-radius: calc(var(--radius) * 0.66);
    background: var(--raised);
  }
  .figures b {
    font-size: clamp(17px, 3.6cqh, 24px);
    line-height: 1.2;
  }
  small {
    font-size: 12px;
  }
  textarea {
    width: 100%;
    border-radius: 6px;
    font: inherit;
    resize: none;
  }
  progress {
    accent-color: var(--accent);
  }
`;
