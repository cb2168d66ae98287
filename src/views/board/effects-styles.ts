import { css } from 'lit';

export const effectsStyles = css`
  .effects {
    --stroke: calc(var(--side) * 0.09 + 1px);
    position: absolute;
    top: var(--ring);
    left: var(--ring);
    z-index: 3;
    pointer-events: none;
  }
  .effects > * > *,
  .effects .ghost {
    position: absolute;
  }
  .arriving {
    opacity: 0;
  }
  .ghost,
  .burst,
  .blast,
  .turn,
  .points {
    translate: -50% -50%;
  }
  .ghost {
    width: calc(var(--width) - var(--gap));
    height: calc(var(--height) - var(--gap));
    border-radius: var(--corner);
  }
  .gone {
    z-index: 2;
    background: var(--llk-selected, #ffd966);
  }
  .refused {
    border: 3px solid #e02424;
    background: #e0242433;
  }
  .returned {
    border: 3px solid var(--llk-link, #ffe45c);
  }
  .ice {
    border: 3px solid #f4fdff;
    background: #6cc8ff90;
  }
  .burst,
  .blast {
    z-index: 2;
    width: calc(var(--side) * 2);
    height: calc(var(--side) * 2);
  }
  .blast {
    scale: 1.8;
    background: radial-gradient(closest-side, #fff 20%, #ffe45c 42%, #ff6a1f 70%, #d0240000);
  }
  .halo {
    width: calc(var(--columns) * var(--width));
    border-radius: var(--corner);
    box-shadow:
      0 0 16px 4px #ffd23f,
      inset 0 0 24px 4px #ffd23f;
  }
  .line,
  .ray {
    z-index: 3;
  }
  .ray {
    height: var(--stroke);
    margin-top: calc(var(--stroke) / -2);
    background: var(--llk-link, #ffe45c);
    transform-origin: 0 50%;
  }
  .line svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
    fill: none;
    stroke: #0006;
    stroke-width: calc(var(--stroke) + 3px);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .line polyline + * {
    stroke: var(--llk-link, #ffe45c);
    stroke-width: var(--stroke);
  }
  .detour svg {
    stroke: #fff;
  }
  .detour polyline + * {
    stroke: #e02424;
    stroke-dasharray: 3 9;
  }
  .turn,
  .points {
    z-index: 3;
    min-width: 1.4em;
    border-radius: 1em;
    background: #1c2422;
    box-shadow: 0 0 0 1.5px;
    color: #fff;
    font-size: clamp(12px, var(--side) * 0.32, 20px);
    font-weight: 800;
    line-height: 1.4;
    text-align: center;
  }
  .points {
    padding: 0 0.45em;
  }
  .extra {
    background: #d01818;
  }
  .grade-1 {
    background: #b84a00;
    scale: 1.15;
  }
  .grade-2 {
    background: #c4125f;
    scale: 1.3;
  }
  .gain {
    background: #0b6ec0;
  }
  @media (forced-colors: active) {
    .line polyline + * {
      stroke: Highlight;
    }
    .ray {
      background: Highlight;
    }
    .turn {
      outline: 1px solid;
    }
  }
`;
