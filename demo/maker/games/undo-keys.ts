import type { ReactiveController } from 'lit';
import { wayOf, type Way } from '../../../editor/ui/undo-key.js';

/** What is typed in these is no part of the game, so they keep the browser's own Undo. */
const APART =
  'dialog, lesson-results, publish-bar :is(input, textarea), #list-text:not(:placeholder-shown)';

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
