// Browsers turn a JPEG as its EXIF says, but only some do so for a WebP. So we do it for all of them.
import { strFromU8, strToU8 } from 'fflate';

const FIRST_CHUNK = 12;
const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** For each EXIF orientation from 2, where it sends the picture's x and y axes. */
const TURNS = [
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

function orientationIn(tiff: DataView): number {
  const isLittle = tiff.getUint8(0) === 0x49;
  const table = tiff.getUint32(4, isLittle);
  for (let entry = 0; entry < tiff.getUint16(table, isLittle); entry++) {
    const at = table + 2 + entry * ENTRY_BYTES;
    if (tiff.getUint16(at, isLittle) === ORIENTATION_TAG) return tiff.getUint16(at + 8, isLittle);
  }
  return 1;
}

/** A WebP's orientation, and the picture with that hidden from the browser. Any other file as it is. */
export function takeOrientation(file: Blob, buffer: ArrayBuffer): [Blob, orientation: number] {
  const bytes = new Uint8Array(buffer);
  const nameAt = (at: number): string => strFromU8(bytes.subarray(at, at + 4), true);
  if (nameAt(8) !== 'WEBP') return [file, 1];
  try {
    for (let at = FIRST_CHUNK; at < bytes.length;) {
      const size = new DataView(buffer).getUint32(at + 4, true);
      if (nameAt(at) === 'EXIF') {
        // Some programs write JPEG's header first.
        const start = at + 8 + (nameAt(at + 8) === 'Exif' ? 6 : 0);
        const parts = [bytes.subarray(0, at), strToU8('JUNK'), bytes.subarray(at + 4)];
        return [new Blob(parts, { type: file.type }), orientationIn(new DataView(buffer, start))];
      }
      at += 8 + size + (size % 2);
    }
  } catch {
    // Broken EXIF says nothing of the picture itself.
  }
  return [file, 1];
}

export function turned(canvas: HTMLCanvasElement, orientation: number): HTMLCanvasElement {
  if (!TURNS[orientation - 2]) return canvas;
  const [a, b, c, d] = TURNS[orientation - 2];
  const [width, height] = a ? [canvas.width, canvas.height] : [canvas.height, canvas.width];
  const upright = Object.assign(document.createElement('canvas'), { width, height });
  const context = upright.getContext('2d', { willReadFrequently: true })!;
  context.setTransform(a, b, c, d, width / 2, height / 2);
  context.drawImage(canvas, -canvas.width / 2, -canvas.height / 2);
  return upright;
}
