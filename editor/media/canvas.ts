// Drawing a picture smaller, and encoding it within a size.
import { MEDIA_TYPES, toDataUrl } from './data-url.js';

/** A part of a picture, in its own pixels. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Picture = HTMLImageElement | HTMLCanvasElement;

const QUALITIES = [0.85, 0.7, 0.55, 0.4];
const PALETTE_SIZES = [256, 64, 32];
/** A PNG takes about so many times the room of a WebP that looks as good. */
const PNG_ALLOWANCE = 4;
const SHRINK_STEP = 0.8;

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
  return image;
}

export function wholeOf({ width, height }: Picture): Area {
  return { left: 0, top: 0, width, height };
}

/** Draws `area` of the picture with its longer side `side` pixels long. */
export function draw(source: Picture, area: Area, side: number): HTMLCanvasElement {
  const scale = side / Math.max(area.width, area.height);
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(area.width * scale));
  canvas.height = Math.max(1, Math.round(area.height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.scale(canvas.width / area.width, canvas.height / area.height);
  // Browsers disagree on a source rectangle where a photo is turned, or a drawing has no size.
  context.drawImage(source, -area.left, -area.top, source.width, source.height);
  return canvas;
}

function pixelsOf(canvas: HTMLCanvasElement): Uint8ClampedArray<ArrayBuffer> {
  return canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
}

export function hasClearParts(canvas: HTMLCanvasElement): boolean {
  return pixelsOf(canvas).some((value, index) => index % 4 === 3 && value < 200);
}

async function withPalette(canvas: HTMLCanvasElement, colours: number): Promise<string> {
  const { default: UPNG } = await import('@pdf-lib/upng');
  const png = UPNG.encode([pixelsOf(canvas).buffer], canvas.width, canvas.height, colours);
  return toDataUrl(png, MEDIA_TYPES.png);
}

/** The picture as data: addresses, the best first. */
async function* encodings(canvas: HTMLCanvasElement): AsyncGenerator<string> {
  const best = canvas.toDataURL(MEDIA_TYPES.webp, QUALITIES[0]);
  // Safari writes no WebP, and gives a PNG instead. Only a cut-out needs to stay one.
  const isWebp = best.startsWith(`data:${MEDIA_TYPES.webp}`);
  if (isWebp) {
    yield best;
    for (const quality of QUALITIES.slice(1)) yield canvas.toDataURL(MEDIA_TYPES.webp, quality);
  } else if (hasClearParts(canvas)) {
    yield best;
    for (const colours of PALETTE_SIZES) yield withPalette(canvas, colours);
  } else {
    for (const quality of QUALITIES) yield canvas.toDataURL(MEDIA_TYPES.jpg, quality);
  }
}

/** The best data: address of at most `maxLength` characters. Quality gives way first, then size. */
export async function encode(canvas: HTMLCanvasElement, maxLength: number): Promise<string> {
  for await (const src of encodings(canvas)) {
    const allowance = src.startsWith(`data:${MEDIA_TYPES.png}`) ? PNG_ALLOWANCE : 1;
    if (src.length <= maxLength * allowance) return src;
  }
  const side = Math.max(canvas.width, canvas.height) * SHRINK_STEP;
  return encode(draw(canvas, wholeOf(canvas), side), maxLength);
}
