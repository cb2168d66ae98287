// A sound file names its artist, its device and sometimes its place. None of that is published.
import { strFromU8, strToU8 } from 'fflate';

const textAt = (bytes: Uint8Array, at: number, length = 4): string =>
  strFromU8(bytes.subarray(at, at + length), true);

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Makes padding of a part, so that nothing else in the file moves. */
function blank(bytes: Uint8Array, nameAt: number, name: string, start: number, end: number): void {
  bytes.fill(0, start, end).set(strToU8(name, true), nameAt);
}

function blankWav(bytes: Uint8Array): void {
  for (let at = 12, size; at + 8 <= bytes.length; at += 8 + size + (size % 2)) {
    size = viewOf(bytes).getUint32(at + 4, true);
    if (!/fmt |fact|data/.test(textAt(bytes, at))) blank(bytes, at, 'JUNK', at + 8, at + 8 + size);
  }
}

function blankMp4(bytes: Uint8Array): void {
  for (let at = 0, size; at + 8 <= bytes.length; at += size) {
    size = viewOf(bytes).getUint32(at);
    if (size < 8) return;
    const name = textAt(bytes, at + 4);
    if (/moov|trak/.test(name)) blankMp4(bytes.subarray(at + 8, at + size));
    if (/udta|meta|uuid/.test(name)) blank(bytes, at + 4, 'free', at + 8, at + size);
  }
}

function blankFlac(bytes: Uint8Array): void {
  const [LAST, STREAM_INFO, PADDING] = [0x80, 0, 1];
  for (let at = 4, isLast = 0; !isLast && at + 4 <= bytes.length;) {
    const end = at + 4 + (viewOf(bytes).getUint32(at) & 0xffffff);
    isLast = bytes[at] & LAST;
    if ((bytes[at] & ~LAST) !== STREAM_INFO) bytes.fill(0, at + 4, end)[at] = isLast | PADDING;
    at = end;
  }
}

function oggChecksum(page: Uint8Array): number {
  return page.reduce((sum, byte) => {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
    return sum;
  }, 0);
}

/** The comments are the second packet, which may run over several pages. */
function blankOgg(bytes: Uint8Array): void {
  const [SEGMENTS, CHECKSUM] = [26, 22];
  let [packet, isFirstSegment] = [0, true];
  for (let page = 0; packet < 2 && textAt(bytes, page) === 'OggS';) {
    const sizes = bytes.subarray(page + SEGMENTS + 1).subarray(0, bytes[page + SEGMENTS]);
    let at = page + SEGMENTS + 1 + sizes.length;
    for (const size of sizes) {
      if (packet === 1) {
        const kind =
          isFirstSegment &&
          ['OpusTags', '\x03vorbis'].find((name) => textAt(bytes, at, name.length) === name);
        if (isFirstSegment && !kind) return;
        // No vendor and no comments, and then the bit with which Vorbis ends them.
        const start = kind ? `${kind}${'\0'.repeat(8)}\x01`.slice(0, size) : '';
        blank(bytes, at, start, at, at + size);
        isFirstSegment = false;
      }
      at += size;
      if (size < 255) packet++;
    }
    const whole = bytes.subarray(page, at).fill(0, CHECKSUM, CHECKSUM + 4);
    viewOf(whole).setInt32(CHECKSUM, oggChecksum(whole), true);
    page = at;
  }
}

/** The segment, its information, its tracks, a track and a cluster, whose size may be unknown. */
const WEBM_HOLDERS = [0x18538067, 0x1549a966, 0x1654ae6b, 0xae, 0x1f43b675];
/** Tags, attachments, chapters, the title, the date, a track's name, and the checksums of those. */
const WEBM_LABELS = [0x1254c367, 0x1941a469, 0x1043a770, 0x7ba9, 0x4461, 0x536e, 0xbf];

function blankWebm(bytes: Uint8Array): void {
  const VOID = 0xec;
  // A number's leading zeros say how many more bytes it has.
  const endOf = (at: number): number => at + Math.clz32(bytes[at]) - 23;
  const numberIn = (start: number, end: number, first: number): number =>
    bytes.subarray(start + 1, end).reduce((sum, byte) => sum * 256 + byte, first);
  for (let at = 0; at < bytes.length;) {
    const sizeAt = endOf(at);
    const start = endOf(sizeAt);
    const id = numberIn(at, sizeAt, bytes[at]);
    const end = start + numberIn(sizeAt, start, bytes[sizeAt] & (0xff >> (start - sizeAt)));
    if (WEBM_LABELS.includes(id) && end <= bytes.length) {
      bytes.fill(0, at, end)[at] = VOID;
      if (end - at < 128) bytes[at + 1] = 0x80 | (end - at - 2);
      else viewOf(bytes).setUint32(at + 1, 0x10000000 | (end - at - 5));
    }
    at = WEBM_HOLDERS.includes(id) ? start : end;
  }
}

/** ID3 tags stand before and after the sound, and an APE tag after it. */
function withoutOuterTags(bytes: Uint8Array): Uint8Array {
  const { length } = bytes;
  if (textAt(bytes, 0, 3) === 'ID3') {
    const size = bytes.subarray(6, 10).reduce((sum, byte) => sum * 128 + byte, 0);
    return withoutOuterTags(bytes.subarray(10 + size));
  }
  if (length > 128 && textAt(bytes, length - 128, 3) === 'TAG') {
    return withoutOuterTags(bytes.subarray(0, -128));
  }
  const hasApe = length > 32 && textAt(bytes, length - 32, 8) === 'APETAGEX';
  return hasApe ? bytes.subarray(0, -viewOf(bytes).getUint32(length - 20, true)) : bytes;
}

/** The same sound. It knows MP3, AAC, M4A, WAV, Ogg, WebM and FLAC. */
export function withoutTags(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(withoutOuterTags(file));
  const mark = textAt(bytes, 0);
  if (mark === 'RIFF') blankWav(bytes);
  if (mark === 'fLaC') blankFlac(bytes);
  if (mark === 'OggS') blankOgg(bytes);
  if (mark === '\x1aE\xdf\xa3') blankWebm(bytes);
  if (textAt(bytes, 4) === 'ftyp') blankMp4(bytes);
  return bytes;
}
