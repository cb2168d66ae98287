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
  /* The size where the page sets none: this tall, and 560px wide in a box that shrinks to fit. */
  .strut {
    display: grid;
    grid-template-columns: minmax(0, 560px);
    width: 100%;
    aspect-ratio: 9 / 16;
    min-height: 300px;
    max-height: min(680px, 92vh);
    max-height: min(680px, 92svh);
  }
  .container {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .frame {
    display: grid;
    grid-template: 'header' 'rivals' 'stage' minmax(0, 1fr) 'status' 'controls' / minmax(0, 1fr);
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
    background: var(--board);
    isolation: isolate;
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
  @container (min-width: 521px) and (max-height: 420px) {
    .frame {
      grid-template:
        'header header' 'rivals controls' 'stage controls' minmax(0, 1fr) 'status status'
        / minmax(0, 1fr) auto;
    }
  }
  .container:fullscreen .frame {
    border-radius: 0;
  }
  @media (prefers-reduced-motion: reduce) {
    * {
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
