// From the bytes of a text file to its text. Excel's plain "CSV" is in the computer's own code page.
import { strFromU8 } from 'fflate';
import { notLoaded } from './messages.js';

/** Each has the name that browsers know it by, and then jschardet's. The commonest come first. */
const NAMES = [
  ['utf-8', 'utf-8', 'Unicode (UTF-8)'],
  ['utf-16le', 'utf-16-le', 'Unicode (UTF-16)'],
  ['utf-16be', 'utf-16-be', 'Unicode (UTF-16, big-endian)'],
  ['windows-1252', 'Windows-1252', 'Western European'],
  ['windows-1250', 'Windows-1250', 'Central European'],
  ['windows-1254', 'Windows-1254', 'Turkish'],
  ['windows-1257', 'Windows-1257', 'Baltic'],
  ['windows-1258', 'cp1258', 'Vietnamese'],
  ['windows-1251', 'Windows-1251', 'Cyrillic'],
  ['windows-1253', 'Windows-1253', 'Greek'],
  ['windows-1255', 'Windows-1255', 'Hebrew'],
  ['windows-1256', 'Windows-1256', 'Arabic'],
  ['windows-874', 'CP874', 'Thai'],
  ['gb18030', 'GB18030', 'Simplified Chinese'],
  ['big5', 'Big5', 'Traditional Chinese'],
  ['shift_jis', 'CP932', 'Japanese'],
  ['euc-kr', 'CP949', 'Korean'],
  ['macintosh', 'MacRoman', 'Western European (Mac)'],
  ['ibm850', 'cp850', 'Western European (MS-DOS)'],
  ['ibm866', 'IBM866', 'Cyrillic (MS-DOS)'],
];

export const ENCODINGS = NAMES.map(([value, , label]) => ({ value, label }));

/** The bytes from 128 up in Excel's "CSV (MS-DOS)", which browsers cannot decode. */
const IBM_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

function decodeAs(bytes: Uint8Array, encoding: string): string {
  if (encoding === 'ibm850') {
    const text = strFromU8(bytes, true);
    return text.replace(/[\x80-\xff]/g, (byte) => IBM_850[byte.charCodeAt(0) - 128]);
  }
  // Unless it streams, Node 20 takes Windows-1252 for Latin-1.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** By its byte-order mark, or by being sound UTF-8. Zeros within it are a sign of UTF-16. */
function unicodeOf(bytes: Uint8Array): string | undefined {
  const start = strFromU8(bytes.subarray(0, 3), true);
  if (start.startsWith('\xff\xfe')) return 'utf-16le';
  if (start.startsWith('\xfe\xff')) return 'utf-16be';
  const isUtf8 = start === '\xef\xbb\xbf' || !/\ufffd|\0[^]/.test(decodeAs(bytes, 'utf-8'));
  return isUtf8 ? 'utf-8' : undefined;
}

/** The likeliest first. */
async function guessEncodings(bytes: Uint8Array): Promise<string[]> {
  const { detectAll } = await import('jschardet').catch(notLoaded);
  const detectEncodings = NAMES.map(([, name]) => name);
  const fits = detectAll(bytes, { detectEncodings, minimumThreshold: 0 });
  // A short list often fits several about as well, and then the commonest is the best guess.
  const best = fits.filter(({ confidence }) => confidence >= fits[0].confidence * 0.95);
  const found = NAMES.filter(([, name]) => best.some(({ encoding }) => encoding === name));
  return found.length > 0 ? found.slice(0, 3).map(([name]) => name) : ['windows-1252'];
}

/** A code page is always a guess, since a file does not name its own. `rivals` are other likely texts. */
export async function decode(
  bytes: Uint8Array,
  chosen?: string,
): Promise<{ text: string; encoding: string; isUnsure: boolean; rivals: string[] }> {
  const known = chosen ?? unicodeOf(bytes);
  const likely = known ? [known] : await guessEncodings(bytes);
  const isUnsure = !chosen && !likely[0].startsWith('utf');
  const [text, ...rivals] = new Set(likely.map((encoding) => decodeAs(bytes, encoding)));
  return { text, encoding: likely[0], isUnsure, rivals };
}
