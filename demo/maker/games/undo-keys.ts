import type { ReactiveController } from 'lit';

type Way = 'undo' | 'redo';

/** What is typed in these is no part of the game, so they keep the browser's own Undo. */
const APART = 'dialog, publish-bar :is(input, textarea), #list-text:not(:placeholder-shown)';

function wayOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): Way | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A keyboard with no Latin letters goes by the key's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}

/** Makes Ctrl+Z the maker's Undo, and Ctrl+Y or Ctrl+Shift+Z its Redo. */
export function undoKeys(step: (way: Way) => void): ReactiveController {
  /** Where the keys were last pressed. */
  let field: EventTarget | null | undefined;

  function onKey(event: KeyboardEvent): void {
    const way = !event.isComposing && wayOf(event);
    field = way ? event.target : undefined;
    if (!way || (event.target as Element).closest(APART)) return;
    event.preventDefault();
    if (!document.querySelector('dialog[open]')) step(way);
  }

  /** A browser may keep one history for the whole page, and go on into a field behind a dialog. */
  function onInput(event: InputEvent): void {
    const isElsewhere = event.target !== (field ?? document.activeElement);
    if (event.inputType.startsWith('history') && isElsewhere) event.preventDefault();
  }

  return {
    hostConnected() {
      addEventListener('keydown', onKey);
      addEventListener('beforeinput', onInput);
    },
    hostDisconnected() {
      removeEventListener('keydown', onKey);
      removeEventListener('beforeinput', onInput);
    },
  };
}
