import { css } from 'lit';

/** How the cards make do with less and less height. */
export const shortStyles = css`
  @container (max-height: 540px) {
    .card {
      gap: 8px;
      --space: 12px;
    }
    .title {
      font-size: 21px;
    }
    .overlay {
      padding: 5px;
    }
    .card .stars .icon {
      width: 32px;
      height: 32px;
    }
    .card .primary {
      min-height: 44px;
    }
    .choosing .note {
      display: none;
    }
    .card .mode {
      min-height: 56px;
    }
  }
  /* A phone on its side has width to spare, so a card's pieces stand side by side. */
  @container (max-height: 420px) and (min-width: 521px) {
    .overlay:not(.map, .paused, .asking, .loading) .card {
      flex-flow: row wrap;
      align-content: start;
      justify-content: center;
      column-gap: 22px;
      width: 600px;
    }
    .card > .choices,
    .card > .quiet:last-child,
    .ready .card .note,
    .help .card .title {
      width: 100%;
    }
    .card .ring {
      width: 64px;
      font-size: 17px;
    }
    .card .panel {
      width: auto;
    }
    .card .share {
      grid-auto-flow: column;
      width: auto;
    }
  }
  @container (max-height: 460px) {
    .emblem,
    .badge {
      display: none;
    }
  }
  @container (max-height: 340px) and (max-width: 520px) {
    .card .ring {
      width: 64px;
      font-size: 17px;
    }
    .card .pinned .button {
      flex: 0 1 auto;
      min-width: 44px;
    }
    .card .pinned {
      flex-wrap: nowrap;
    }
    .map .statistics {
      display: none;
    }
  }
  @container (max-height: 280px) {
    /* The header shows it already. */
    .logo-copy {
      display: none;
    }
    .overlay {
      padding: 3px;
    }
    .card {
      gap: 6px;
      --space: 6px;
    }
  }
`;
