import { MEDIA_TYPES, toDataUrl } from './data-url.js';
import { FileError } from './file-error.js';

const MAX_CLIP_BYTES = 300_000;

/** A sound file as a data: address, once the browser has shown that it can play it. */
export async function readClip(file: File): Promise<string> {
  if (file.size > MAX_CLIP_BYTES) {
    throw new FileError(file, `is over ${MAX_CLIP_BYTES / 1000} kB. Trim it, or save it as MP3.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.slice(0));
  } catch {
    throw new FileError(file, 'is not a sound that this browser can play. Try MP3 or WAV.');
  }
  // Systems disagree on the type of a sound file, and browsers go by its content.
  const type = MEDIA_TYPES[file.name.split('.').pop()!.toLowerCase()] ?? MEDIA_TYPES.mp3;
  return toDataUrl(new Uint8Array(bytes), type);
}
