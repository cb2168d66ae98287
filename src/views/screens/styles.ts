import { css } from 'lit';

export const screenStyles = css`
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 10px;
  }
  .overlay.lost,
  .overlay.help {
    background: #0007;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 12px;
    width: 340px;
    max-width: 100%;
    max-height: 100%;
    padding: 22px 14px;
    overflow: auto;
    border: 1px solid var(--raised);
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: 0 10px 34px #0005;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .card > *,
  slot > * {
    flex: none;
    max-width: 100%;
  }
  .help .card {
    width: 400px;
    gap: 10px;
  }
  /* The last pair is seen to go, and a tap meant for a tile does not land on a button. */
  .won .card,
  .lost .card {
    animation: arrive 0.6s;
  }
  @keyframes arrive {
    0%,
    35% {
      opacity: 0;
    }
    0%,
    to {
      pointer-events: none;
    }
  }
  p {
    margin: 0;
    text-wrap: balance;
  }
  .title {
    font-size: 26px;
    font-weight: 800;
    line-height: 1.15;
  }
  .note,
  .figures small {
    color: var(--muted);
  }
  .card .badge {
    width: 52px;
    height: 52px;
    color: var(--accent);
  }
  .card .primary {
    min-width: 132px;
    min-height: 48px;
    font-size: 16px;
  }
  .card [aria-pressed] {
    min-height: 32px;
    padding: 0 8px;
    background: none;
    font-weight: 400;
  }
  .choices,
  .figures {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .figures div {
    display: grid;
    min-width: 74px;
  }
  .figures b {
    font-size: 24px;
    line-height: 1.2;
  }
  small {
    font-size: 12px;
  }
  .share {
    display: grid;
    gap: 6px;
    width: 230px;
  }
  input {
    min-width: 0;
    height: 28px;
    padding: 0 6px;
    border: 1px solid var(--muted);
    border-radius: 6px;
    background: none;
    font-size: 12px;
    text-overflow: ellipsis;
  }
  progress {
    accent-color: var(--accent);
  }
  .overlay > i {
    position: absolute;
    top: 0;
    left: calc(var(--left) * 1%);
    width: 9px;
    height: 14px;
    border-radius: 2px;
    background: hsl(calc(var(--index) * 67) 90% 66%);
    opacity: 0;
    animation: fall 1.5s calc(var(--index) * 50ms) ease-in;
  }
  @keyframes fall {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(75cqh) rotate(calc(var(--left) * 9deg - 450deg));
    }
  }
  @container (max-height: 540px) {
    .card {
      gap: 8px;
      padding-block: 12px;
    }
    .title {
      font-size: 21px;
    }
  }
  @container (max-height: 460px) {
    .emblem,
    .badge {
      display: none;
    }
  }
`;
