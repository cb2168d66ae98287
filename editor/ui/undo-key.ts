export type Way = 'undo' | 'redo';

/** Ctrl+Z is Undo, and Ctrl+Y or Ctrl+Shift+Z is Redo. */
export function wayOf({
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
  key,
  code,
}: KeyboardEvent): Way | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A keyboard with no Latin letters goes by the key's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}
