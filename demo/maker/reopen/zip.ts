// The page in an LMS package or a snippet's zip. No size that the zip states is trusted.
import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { MEDIA_TYPES } from '../../../editor/media/data-url.js';

/** Each row of the longest list may have two pictures and two clips. */
const MAX_FILES = 5000;
/** A piece unpacks to at most a thousand times its size. */
const PIECE_BYTES = 8192;

const PAGE_AND_MEDIA = /^([^/]+\.html|media\/.+)$/;

export const isZip = (bytes: Uint8Array): boolean => strFromU8(bytes.subarray(0, 2)) === 'PK';

/** A function that adds up what it is given, and throws a RangeError once that is over `max`. */
function budget(max: number): (amount: number) => void {
  return (amount) => {
    if ((max -= amount) < 0) throw new RangeError('Too large');
  };
}

/** Reads only the zip's list of files, which a zip that is cut short lacks. */
function checkNames(bytes: Uint8Array): void {
  const names = new Set<string>();
  const count = budget(MAX_FILES);
  unzipSync(bytes, {
    filter({ name }) {
      if (names.has(name)) throw new TypeError('One name twice');
      names.add(name);
      count(1);
      return false;
    },
  });
}

/** The files whose names are `wanted`. Throws a RangeError as soon as they pass `maxBytes`. */
export async function unpack(
  bytes: Uint8Array,
  wanted: RegExp,
  maxBytes: number,
): Promise<Map<string, Uint8Array>> {
  const [count, spend] = [budget(MAX_FILES), budget(maxBytes)];
  const pieces = new Map<string, BlobPart[]>();
  const zip = new Unzip((file) => {
    count(1);
    if (!wanted.test(file.name)) return;
    pieces.set(file.name, []);
    file.ondata = (error, piece) => {
      if (error) throw error;
      spend(piece.length);
      pieces.get(file.name)!.push(piece as BlobPart);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    zip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  }
  const joined = [...pieces].map(
    async ([name, parts]) => [name, new Uint8Array(await new Blob(parts).arrayBuffer())] as const,
  );
  return new Map(await Promise.all(joined));
}

/** With its pictures inside. Throws a RangeError as soon as it comes to more than `maxBytes`. */
export async function pageInZip(bytes: Uint8Array, maxBytes: number): Promise<string> {
  checkNames(bytes);
  const files = await unpack(bytes, PAGE_AND_MEDIA, maxBytes);
  const page = [...files.keys()].find((name) => name.endsWith('.html'));
  if (!page) return '';
  // A page may name one file many times.
  const spend = budget(maxBytes);
  return strFromU8(files.get(page)!).replace(/media\/\w+\.(\w+)/g, (path, extension: string) => {
    const file = files.get(path);
    if (!file) return path;
    spend(file.length);
    return `data:${MEDIA_TYPES[extension]};base64,${fromUint8Array(file)}`;
  });
}
