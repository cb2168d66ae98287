// Text as gzip in base64, for links and for the embed code. Gzip's checksum shows any damage.
import { gzipSync, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';

export function pack(text: string, alphabet: 'base64' | 'base64url'): string {
  return fromUint8Array(gzipSync(strToU8(text), { level: 9, mtime: 0 }), alphabet === 'base64url');
}

/** Rejects if the text is damaged, or as soon as it comes to more than `maxBytes`. */
export function unpack(packed: string, maxBytes: number): Promise<string> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((bytes += chunk.length) > maxBytes) throw new RangeError('Too large');
      stream.enqueue(chunk);
    },
  });
  const zipped = new Blob([toUint8Array(packed) as BlobPart]).stream();
  return new Response(
    zipped.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit),
  ).text();
}
