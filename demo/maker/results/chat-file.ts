import { strFromU8 } from 'fflate';
import { msg } from '../../../kit/language/index.js';
import { isZip, unpack } from '../reopen/zip.js';

const MAX_MB = 20;
/** A chat that is exported with its photos. */
const MAX_ZIP_MB = 500;

/** The text of an exported chat or mail. Some apps give it in a zip. Rejects with a message. */
export async function readChat(file: File): Promise<string> {
  const tooLong = new Error(
    msg('This text is too long. Paste only the part that has the results.'),
  );
  const isZipped = isZip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
  if (file.size > (isZipped ? MAX_ZIP_MB : MAX_MB) * 1e6) throw tooLong;
  if (!isZipped) return file.text();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const texts = await unpack(bytes, /\.txt$/i, MAX_MB * 1e6).catch((error) => {
    throw error instanceof RangeError
      ? tooLong
      : new Error(
          msg('“{0}” is cut short or damaged. Copy it again from where it was saved.', [file.name]),
        );
  });
  return [...texts.values()].map((text) => strFromU8(text)).join('\n');
}
