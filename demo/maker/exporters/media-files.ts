// Pictures and clips as files of their own, which keeps a snippet short.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { isValid, toUint8Array } from 'js-base64';
import type { Face } from '../../../kit/lists/index.js';
import type { MadeGame } from '../../published/game.js';
import { MEDIA_TYPES } from '../../../editor/media/data-url.js';
import { memo } from '../../../editor/memo.js';

type Files = Record<string, Uint8Array>;

/** The game with paths in place of its data: addresses, and the files at those paths. */
export const extractMedia = memo((game: MadeGame): { game: MadeGame; media: Files } => {
  const media: Files = {};

  function toPath(address: string): string {
    const [, type, base64] = /^data:([^;]+);base64,(.*)$/.exec(address) ?? [];
    const extension = Object.keys(MEDIA_TYPES).find((name) => MEDIA_TYPES[name] === type);
    if (!extension || !isValid(base64)) return address;
    const bytes = toUint8Array(base64);
    // Named by its content, a file cannot replace that of another game in the same folder.
    const path = `media/${bytesToHex(sha256(bytes)).slice(0, 10)}.${extension}`;
    media[path] = bytes;
    return path;
  }

  function withPaths(face: Face): Face {
    if (typeof face === 'string') return face;
    const picture = 'src' in face && { src: toPath(face.src) };
    return { ...face, ...picture, ...(face.audio && { audio: toPath(face.audio) }) };
  }

  const tiles = game.tiles.map((entry) =>
    Array.isArray(entry) ? (entry.map(withPaths) as [Face, Face]) : withPaths(entry),
  );
  const settings = { ...game.settings, logo: toPath(game.settings.logo ?? '') };
  return { game: { ...game, tiles, settings }, media };
});
