import { fromUint8Array } from 'js-base64';

/** The extensions of the pictures and clips that a game may hold. */
export const MEDIA_TYPES: Record<string, string> = {
  webp: 'image/webp',
  jpg: 'image/jpeg',
  png: 'image/png',
  gif: 'image/gif',
  svg: 'image/svg+xml',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  aac: 'audio/aac',
  ogg: 'audio/ogg',
  wav: 'audio/wav',
  flac: 'audio/flac',
  webm: 'audio/webm',
};

export function toDataUrl(bytes: Uint8Array, type: string): string {
  return `data:${type};base64,${fromUint8Array(bytes)}`;
}
