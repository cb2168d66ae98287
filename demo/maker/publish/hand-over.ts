// The two ways in which an export leaves the page.

/** Long enough for a "Save as" dialog to be answered. */
const DOWNLOAD_MILLISECONDS = 600_000;

export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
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

/** "Week 2: Fruit!" is "week-2-fruit". */
export function toFileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['game'];
  return [...words.join('-')].slice(0, 60).join('');
}

export function sizeText(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
