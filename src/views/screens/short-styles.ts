import { css } from 'lit';

/** How the cards make do with less and less height. */
export const shortStyles = css`
  /* A phone on its side has width to spare, so a card's pieces stand side by side. */
  @container (max-height: 420px) and (min-width: 521px) {
    .full:not(.says) [part='overlay']:not(.map) {
      padding: 8px 64px;
    }
    .full .rivals ~ [part='overlay'] {
      grid-row: stage;
    }
    .full slot[name='logo']::slotted(*),
    .full .header .logo {
      position: absolute;
      inset-block-start: 10px;
      inset-inline-start: 7px;
      max-width: clamp(50px, 50cqw - 346px, 132px) !important;
    }
    .overlay:not(.map, .paused, .asking, .loading) .card {
      flex-flow: row wrap;
      align-content: start;
      justify-content: center;
      column-gap: 22px;
      width: 660px;
    }
    .ready .card > .note,
    .help .title {
      width: 100%;
    }
    .card > :is(.half, .panel, .feature) {
      width: calc(50% - 12px);
    }
    .panel .feature {
      --cell: 22px;
    }
  }
  @container (max-height: 300px) or ((max-height: 460px) and (max-width: 520px)) {
    .emblem,
    .card .badge,
    .choosing .note {
      display: none;
    }
  }
  /* In a very small frame the card needs this room, and has buttons of its own. */
  @container (max-height: 380px) and (max-width: 520px) {
    .has-card .controls,
    .glory {
      display: none;
    }
    .has-card .status {
      height: auto;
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
  }
`;
