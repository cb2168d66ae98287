import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { msg } from '../../kit/language/index.js';
import { iconButton } from './controls.js';

function showOnceDrawn(dialog?: Element): void {
  if (dialog) queueMicrotask(() => (dialog as HTMLDialogElement).showModal());
}

/** Closes the page's uppermost. This way, and not by removing it, gives the focus back to what opened it. */
export function closeModal(): void {
  [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1)?.close();
}

const closeOwn = ({ target }: Event): void => (target as Element).closest('dialog')!.close();

/** The first click may have moved another button under the finger. */
const ignoreSecondClick = {
  capture: true,
  handleEvent: (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation(),
};

/** A dialog that is open for as long as it is drawn. */
export function modal(title: string, content: unknown, onClose: () => void): TemplateResult {
  return html`<dialog
    class="card"
    aria-label=${title}
    @click=${ignoreSecondClick}
    @close=${onClose}
    ${ref(showOnceDrawn)}
  >
    <div class="heading">
      <h2>${title}</h2>
      ${iconButton('close', msg('Close'), closeOwn)}
    </div>
    ${content}
  </dialog>`;
}
