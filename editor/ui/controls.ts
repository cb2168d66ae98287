// Small controls that several parts of the form draw.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type IconName } from './icons.js';

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  icon?: IconName;
}

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function options(choices: Choice[], chosen: string): TemplateResult[] {
  return choices.map(
    ({ value, label }) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
}

/** A row of buttons, of which one is pressed. */
export function segmented<Value extends string>(
  name: string,
  choices: Choice<Value>[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${name}>
    ${choices.map(
      (choice) =>
        html`<button
          type="button"
          value=${choice.value}
          aria-pressed=${choice.value === chosen}
          @click=${() => choose(choice.value)}
        >
          ${choice.icon ? icon(choice.icon) : nothing}<span>${choice.label}</span>
        </button>`,
    )}
  </div>`;
}

export function iconButton(
  name: IconName,
  label: string,
  act: (event: Event) => void,
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    @click=${act}
  >
    ${icon(name)}
  </button>`;
}

export interface FileButton {
  label: string;
  icon: IconName;
  accept: string;
  isMultiple?: boolean;
  isPrimary?: boolean;
  take: (files: File[]) => void;
}

export function fileButton(button: FileButton): TemplateResult {
  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    const files = [...input.files!];
    // Or the same file could not be picked twice.
    input.value = '';
    if (files.length > 0) button.take(files);
  }
  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    button.take([...event.dataTransfer.files]);
  }
  return html`<label
    class="button file-button ${button.isPrimary ? 'primary' : ''}"
    @drop=${onDrop}
  >
    ${icon(button.icon)}${button.label}
    <input type="file" accept=${button.accept} ?multiple=${button.isMultiple} @change=${onChange} />
  </label>`;
}

export function problemList(problems: string[]): TemplateResult {
  return html`<div class="problems ${problems.length > 0 ? 'shown' : ''}" role="alert">
    ${problems.map((problem) => html`<p>${problem}</p>`)}
  </div>`;
}
