import { msg } from '../../kit/language/index.js';
import { withoutTags } from './clip-tags.js';
import { MEDIA_TYPES, toDataUrl } from './data-url.js';

const MAX_CLIP_KB = 300;

/** For a file picker. On iOS, `audio/*` lets no sound file be picked. */
export const CLIP_TYPES = Object.entries(MEDIA_TYPES)
  .filter(([, type]) => type.startsWith('audio/'))
  .flatMap(([extension, type]) => [`.${extension}`, type])
  .join();

/** A sound file as a data: address, once the browser has shown that it can play it. */
export async function readClip(file: File): Promise<string> {
  const { name } = file;
  if (file.size > MAX_CLIP_KB * 1000) {
    throw new Error(msg('“{0}” is over {1} kB. Trim it, or save it as MP3.', [name, MAX_CLIP_KB]));
  }
  const bytes = await file.arrayBuffer();
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.slice(0));
  } catch {
    throw new Error(
      msg('“{0}” is not a sound that this browser can play. Try MP3 or WAV.', [name]),
    );
  }
  // Systems disagree on the type of a sound file, and browsers go by its content.
  const type = MEDIA_TYPES[name.split('.').pop()!.toLowerCase()] ?? MEDIA_TYPES.mp3;
  return toDataUrl(withoutTags(new Uint8Array(bytes)), type);
}
