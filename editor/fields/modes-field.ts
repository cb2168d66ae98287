import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { modesOf, withChoice, type Field } from '../../kit/settings/index.js';
import type { Editor } from '../editor.js';

/** A tick box for each mode. */
export function modesField(editor: Editor, field: Field): TemplateResult {
  const offered: readonly string[] = modesOf(editor.design.settings.modes);
  const tick = ({ target }: Event): void => {
    const { value, checked } = target as HTMLInputElement;
    editor.set({ modes: withChoice(field, offered, value, checked) });
  };
  return html`<div
    id="field-modes"
    class="wide"
    role="group"
    tabindex="-1"
    aria-labelledby="field-modes-label"
    aria-describedby="field-modes-error field-modes-help"
  >
    <span id="field-modes-label" class="label">${field.label}</span>
    ${field.values!.map(
      ({ value, label }) =>
        html`<label class="tick"
          ><input
            type="checkbox"
            value=${value}
            .checked=${live(offered.includes(value))}
            @change=${tick}
          />${label}</label
        >`,
    )}
    <p id="field-modes-error" class="error" aria-live="polite">${editor.errors.modes}</p>
    <p id="field-modes-help" class="help">${field.description}</p>
  </div>`;
}
