// Browsers draw as much of a picture file as there is, and report no error.

const has = (bytes: Uint8Array, at: number, text: string): boolean =>
  [...text].every((character, index) => bytes[at + index] === character.charCodeAt(0));

function contains(bytes: Uint8Array, text: string, from: number): boolean {
  const first = text.charCodeAt(0);
  for (let at = bytes.indexOf(first, from); at >= 0; at = bytes.indexOf(first, at + 1)) {
    if (has(bytes, at, text)) return true;
  }
  return false;
}

/** Past the segments at a JPEG's start, which may hold a thumbnail with an end mark of its own. */
function startOfScan(bytes: Uint8Array): number {
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda) {
    at += bytes[at + 1] === 0xff ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  }
  return at;
}

/** Whether a JPEG, PNG, GIF or WebP file lacks its end. Phones put more after it, such as a film. */
export function isCutShort(bytes: Uint8Array): boolean {
  if (has(bytes, 0, '\xff\xd8')) return !contains(bytes, '\xff\xd9', startOfScan(bytes));
  if (has(bytes, 0, '\x89PNG')) return !contains(bytes, 'IEND', 0);
  if (has(bytes, 0, 'GIF8')) return !contains(bytes, '\0;', Math.max(0, bytes.length - 512));
  if (!has(bytes, 8, 'WEBP')) return false;
  return bytes.length < 8 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true);
}
