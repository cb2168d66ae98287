import { css } from 'lit';
import type { Cell } from '../../engine/types.js';
import type { TileInfo } from '../../events.js';
import type { TileFace } from '../../tiles/face.js';
import { create } from '../create.js';
import { onScreen } from './geometry.js';
import { picture } from './picture.js';
import type { RenderContext } from '../state.js';

/** How the `copy`th tile with this face number looks. */
export function faceOf(face: number, { faces }: RenderContext, copy = 0): TileFace {
  const looks = faces.get(face)!;
  return looks[copy % looks.length];
}

/** What events and announcements say of a face on the board. */
export function describeFace(face: number, context: RenderContext): TileInfo {
  const kind = Math.abs(face) - 1;
  return {
    name: faceOf(face, context).name,
    entry: context.plan.entries?.[kind].index ?? kind,
    side: face < 0 ? 1 : 0,
  };
}

/** A cell's face and its place as shown, for screen readers. */
export function describeCell(cell: Cell, face: number, context: RenderContext): string {
  const { t } = context.texts;
  const [row, column] = onScreen(cell, context.fit.turned);
  const name = face ? describeFace(face, context).name : t('empty');
  return t('cell', { name, row: row + 1, column: column + 1 });
}

export function faceElement(face: number, context: RenderContext): Node {
  const { name, drawing, src, lang = context.pageLang } = faceOf(face, context);
  if (drawing) return picture(drawing);
  if (src && !context.failedPictures.has(src))
    return create('img', { src, alt: name, draggable: false });
  const text = create('span', { textContent: name, dir: 'auto', ...(lang && { lang }) });
  // One failed picture must not resize every tile, so its name makes do with the room there is.
  if (src) text.className = 'stand-in';
  else {
    const [size, squeeze] = context.fit.fonts.get(name)!;
    text.style.fontSize = `${size}px`;
    text.style.setProperty('--squeeze', `${squeeze}`);
  }
  return text;
}

export const faceStyles = css`
  .tile {
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: var(--corner);
    background: var(--llk-tile, #fffaf0);
    color: var(--llk-tile-text, #27313a);
    box-shadow:
      inset 0 calc(-1 * var(--edge)) #8a672e38,
      0 1px #0005;
  }
  .tile > * {
    pointer-events: none;
  }
  .tile svg,
  .tile img {
    width: 76%;
    height: 76%;
    margin-bottom: var(--edge);
    object-fit: contain;
  }
  .tile img {
    width: 88%;
    height: 84%;
    border-radius: calc(var(--corner) / 2);
  }
  .tile span {
    --squeeze: 1;
    flex: none;
    width: calc((100% - 2px) / var(--squeeze));
    margin: 0 -50% calc(var(--edge) / 2);
    scale: var(--squeeze) 1;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .tile .stand-in {
    --squeeze: 0.85;
    max-height: 92%;
    overflow: hidden;
    font-size: clamp(10px, var(--side) / 5, 14px);
  }
  .second-side {
    background: linear-gradient(#2b8cff24 0 0), var(--llk-tile, #fff);
  }
  @media (forced-colors: active) {
    .tile {
      border: 1px solid;
    }
    .tile svg {
      border-radius: 20%;
      outline: 1px solid #fffaf0;
      background: #fffaf0;
      forced-color-adjust: none;
    }
  }
`;
