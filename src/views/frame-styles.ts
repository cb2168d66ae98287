import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  /* Nothing is inherited from the page but whether the element is shown and can be clicked. */
  .box {
    all: initial;
    position: relative;
    display: block;
    height: 100%;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
    isolation: isolate;
    overflow: hidden;
    overflow: clip;
  }
  /* The size where the page sets none: 560px wide in a box that shrinks to fit, and this tall. */
  .box::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 560px);
  }
  .strut {
    width: 100%;
    aspect-ratio: 9 / 16;
    min-height: 300px;
    max-height: min(680px, 0.92 * var(--window, 100svh));
    --window: initial;
  }
  /* As tall as the least type that the visitor's browser will show. */
  .least-type {
    position: absolute;
    font: 1px / 1 serif;
    visibility: hidden;
  }
  .least-type::before {
    content: 'x';
  }
  .container {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .frame {
    --zoom: 1;
    position: relative;
    display: grid;
    grid-template: 'header' 'goals' 'rivals' 'stage' minmax(0, 1fr) 'status' 'controls' / minmax(
        0,
        1fr
      );
    height: 100%;
    padding: 5px;
    border-radius: var(--radius);
    background: var(--background);
    box-shadow: inset 0 0 0 1px var(--raised);
    color: var(--text);
    font: 14px / 1.35 var(--llk-font, system-ui, sans-serif);
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
  }
  .stage {
    grid-area: stage;
    position: relative;
    overflow: hidden;
    overflow: clip;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--own-board, var(--board));
    isolation: isolate;
  }
  /* An owner's board is no height, so with one this collapses and the world's scenery goes. */
  .scenery {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: var(--llk-board, 100%);
    overflow: hidden;
  }
  .stage::before,
  .stage::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    pointer-events: none;
  }
  .stage::before {
    box-shadow: inset 0 2px 10px #0004;
  }
  .stage::after {
    display: none;
  }
  .hurry .stage::after {
    display: block;
    box-shadow:
      inset 0 0 0 3px #ff4040,
      inset 0 0 16px 4px #ff2a2a;
    opacity: 0.65;
    animation: throb 1s 10;
  }
  .frost .stage::after {
    display: block;
    box-shadow:
      inset 0 0 0 2px #f2fcff,
      inset 0 0 14px 5px #e2f7ffd0,
      inset 0 0 70px 12px #6cc8ff80;
    animation: frost 0.6s ease-out;
  }
  .aiming .stage::after {
    display: block;
    border: 3px dashed #ffb020;
    box-shadow: inset 0 0 40px 4px #ff5a1490;
    opacity: 0.8;
    animation: throb 1s 3;
  }
  @keyframes throb {
    15% {
      opacity: 1;
    }
  }
  @keyframes frost {
    from {
      opacity: 0;
      transform: scale(1.25);
    }
  }
  :focus-visible {
    outline: 3px solid var(--text);
    outline-offset: 1px;
  }
  .frame:focus,
  .scroller:focus,
  .menu:focus {
    outline: 0;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @container (min-width: 521px) and (min-height: 421px) {
    .frame {
      padding: 10px;
    }
    .frame .header {
      margin-bottom: 5px;
    }
  }
  /* A phone on its side has no height to spare, so all else stands beside the board. */
  @container (min-width: 521px) and (max-height: 420px) {
    .frame {
      grid-template:
        'stage header' 'stage goals' 'stage controls' minmax(0, 1fr)
        'rivals controls' 'status controls'
        / minmax(0, 1fr) 150px;
      column-gap: 6px;
    }
  }
  /* The board grows by its own measure, and all that is around it in steps. */
  @supports (zoom: 1) {
    .header,
    .goals,
    .rivals,
    .status,
    .full::after,
    .controls,
    .menu,
    .card {
      zoom: var(--zoom);
    }
  }
  @container (min-width: 760px) and (min-height: 740px) {
    .frame {
      --zoom: 1.25;
    }
  }
  @container (min-width: 1000px) and (min-height: 940px) {
    .frame {
      --zoom: 1.6;
    }
  }
  .container:fullscreen .frame {
    border-radius: 0;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .stage {
      border: 1px solid;
    }
  }
`;
