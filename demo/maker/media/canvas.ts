// Drawing a picture smaller, and encoding it within a size.

/** A part of a picture, in its own pixels. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Picture = HTMLImageElement | HTMLCanvasElement;

const QUALITIES = [0.85, 0.7, 0.55, 0.4];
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

export function hasClearParts(canvas: HTMLCanvasElement): boolean {
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  return data.some((value, index) => index % 4 === 3 && value < 200);
}

function encodeAt(canvas: HTMLCanvasElement, quality: number): string {
  const src = canvas.toDataURL('image/webp', quality);
  // Safari writes no WebP, and gives a PNG instead.
  if (src.startsWith('data:image/webp') || hasClearParts(canvas)) return src;
  return canvas.toDataURL('image/jpeg', quality);
}

/** The best data: address of at most `maxLength` characters. Quality gives way first, then size. */
export function encode(canvas: HTMLCanvasElement, maxLength: number): string {
  for (const quality of QUALITIES) {
    const src = encodeAt(canvas, quality);
    if (src.length <= maxLength) return src;
  }
  const side = Math.max(canvas.width, canvas.height) * SHRINK_STEP;
  return encode(draw(canvas, wholeOf(canvas), side), maxLength);
}
