/** A short name for a text: 32 bits of FNV-1a. It shows slips, and keeps no secret. */
export function hash(text: string, length: number): string {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    state = Math.imul(state ^ text.charCodeAt(at), 0x1000193);
  return (state >>> 0).toString(36).padStart(length, '0').slice(-length);
}
