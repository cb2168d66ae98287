// The two ways in which an export leaves the page.
import type { Download } from '../exporters/index.js';
import { digits, msg } from '../../../kit/language/index.js';

/** Long enough for a "Save as" dialog to be answered. */
const DOWNLOAD_MILLISECONDS = 600_000;

function sizeText(bytes: number): string {
  return bytes < 1e6
    ? `${Math.ceil(bytes / 1000)} kB`
    : `${digits(Math.round(bytes / 1e5) / 10)} MB`;
}

/** Returns the news of it. */
export function download({ name, content, type }: Download): string {
  const blob = new Blob([content as BlobPart], { type });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  return msg('Downloaded {0} ({1}).', [name, sizeText(blob.size)]);
}

/** Whether it worked. There is no clipboard over plain HTTP, and a browser may refuse anywhere. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
