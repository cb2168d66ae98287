// The owner's picture files, made upright and small enough to travel inside a page.
import type { Crop, Photo } from '../design/design.js';
import { msg } from '../../kit/language/index.js';
import {
  draw,
  encode,
  hasClearParts,
  loadImage,
  wholeOf,
  type Area,
  type Picture,
} from './canvas.js';
import { isCutShort } from './cut-short.js';
import { takeOrientation, turned } from './orientation.js';

const MAX_FILE_MB = 40;

/** The longer side in pixels, and the length of the data: address. */
const SIZES = {
  tile: { side: 256, length: 16_000 },
  logo: { side: 480, length: 30_000 },
  original: { side: 900, length: 250_000 },
};

export const CENTRED: Crop = { zoom: 1, x: 0.5, y: 0.5 };

export const isPicture = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.(heic|heif|avif|webp|jfif|tiff?)$/i.test(name);

export const isMedia = (file: File): boolean =>
  isPicture(file) || file.type.startsWith('audio/') || /\.(mp3|m4a|wav|ogg)$/i.test(file.name);

function unreadable({ name }: File): Error {
  return new Error(
    /\.hei[cf]$/i.test(name)
      ? msg('“{0}” is a HEIC photo, which this browser cannot read. Export it as JPEG.', [name])
      : msg('“{0}” could not be read as a picture. Try JPEG, PNG, WebP or SVG.', [name]),
  );
}

async function readCanvas(file: File, side: number): Promise<HTMLCanvasElement> {
  const { name } = file;
  if (file.size > MAX_FILE_MB * 1e6)
    throw new Error(msg('“{0}” is over {1} MB.', [name, MAX_FILE_MB]));
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(unreadable(file)));
  if (isCutShort(new Uint8Array(bytes))) {
    throw new Error(msg('“{0}” is only part of a picture. Copy or download it again.', [name]));
  }
  const [stored, orientation] = takeOrientation(file, bytes);
  const address = URL.createObjectURL(stored);
  try {
    const image = await loadImage(address);
    const longer = Math.max(image.width, image.height);
    // A drawing is sharp at any size; a small photo gains nothing by growing.
    const drawnSide = file.type === 'image/svg+xml' ? side : Math.min(side, longer);
    const canvas = draw(image, wholeOf(image), drawnSide);
    // A browser draws an SVG that has HTML in it, and then refuses to give up its pixels.
    canvas.getContext('2d')!.getImageData(0, 0, 1, 1);
    return turned(canvas, orientation);
  } catch (error) {
    if (Object(error).name !== 'SecurityError') throw unreadable(file);
    const message = msg('“{0}” has a part that a browser will not copy. Export it as PNG.', [name]);
    throw new Error(message, { cause: error });
  } finally {
    URL.revokeObjectURL(address);
  }
}

export function areaOf(size: Picture, crop?: Crop): Area {
  if (!crop) return wholeOf(size);
  const side = Math.min(size.width, size.height) / crop.zoom;
  const [left, top] = [(size.width - side) * crop.x, (size.height - side) * crop.y];
  return { left, top, width: side, height: side };
}

function toTile(source: Picture, crop?: Crop): Promise<string> {
  return encode(draw(source, areaOf(source, crop), SIZES.tile.side), SIZES.tile.length);
}

/** A device's word and its number, or a long run of digits or hex. */
const CAMERA_NAME =
  /^(img|dsc[nf]?|pxl|dji|gopr|mvimg|vid|pano|pict|photo|image|screenshot|scan)( ?[a-z]?\d|$)|^[\da-f -]{20,}$|^[\d ]{8,}$/i;
/** Cameras write four signs and a counter, as in `P1010042` and `_MG_0042`. */
const COUNTED_NAME = /^[A-Z\d_]{4}\d{4}(?!\d)/;
/** Chats and screenshots are named by the moment, after a word in any language. */
const TIMESTAMP = /20\d\d ?[01]\d ?[0-3]\d|(?<!\d)1\d{12}(?!\d)/;

/** "blue_mug.jpg" is "Blue mug". A device's "IMG_2041.jpg" is no name. */
export function nameOf({ name }: Pick<File, 'name'>): string {
  const words = name
    .replace(/\.\w+$/, '')
    .replace(/[-_\s]+/g, ' ')
    .trim();
  if (CAMERA_NAME.test(words) || COUNTED_NAME.test(name) || TIMESTAMP.test(words)) return '';
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A photo fills its tile. A cut-out, such as a product on nothing, is shown whole. */
export async function readPhoto(file: File): Promise<Photo> {
  const canvas = await readCanvas(file, SIZES.original.side);
  const crop = hasClearParts(canvas) ? undefined : CENTRED;
  const original = await encode(canvas, SIZES.original.length);
  return { name: nameOf(file), src: await toTile(canvas, crop), original, crop };
}

export async function recrop(photo: Photo, crop?: Crop): Promise<Photo> {
  return { ...photo, crop, src: await toTile(await loadImage(photo.original), crop) };
}

/** A whole picture, as a data: address. */
export async function readPicture(file: File, use: 'tile' | 'logo'): Promise<string> {
  return encode(await readCanvas(file, SIZES[use].side), SIZES[use].length);
}
