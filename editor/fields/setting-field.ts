import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { OWN_VALUE, hexOf } from '../../kit/settings/index.js';
import { msg } from '../../kit/language/index.js';
import { iconButton, options, valueOf, type Choice } from '../ui/controls.js';
import { LightElement } from '../ui/light-element.js';

/** How one value is asked for. */
export interface Question {
  name: string;
  label: string;
  help?: string;
  placeholder?: string;
  /** With them it is a list. A choice of `OWN_VALUE` opens a text box. */
  choices?: Choice[];
  /** The value that the blank choice stands for. */
  blankMeans?: string;
  type?: 'number' | 'lines' | 'colour';
  isWide?: boolean;
}

/** One setting's label, control, help and error. */
export class SettingField extends LightElement {
  static override properties = {
    question: { attribute: false },
    value: { attribute: false },
    error: { attribute: false },
    wantsOwn: { state: true },
  };
  declare question: Question;
  declare value: string;
  declare error?: string;
  declare onAnswer: (value: string) => void;
  /** The text box stays while its text is empty, or happens to be one of the choices. */
  declare private wantsOwn: boolean;

  get #id(): string {
    return `field-${this.question.name}`;
  }

  get #describedBy(): string {
    return `${this.#id}-error ${this.#id}-help`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('value') && !this.matches(':focus-within')) this.wantsOwn = false;
    this.classList.toggle('wide', this.question.isWide || this.question.type === 'lines');
  }

  #textBox(id: string, label?: string): TemplateResult {
    const { type, placeholder = '' } = this.question;
    const answer = (event: Event): void => {
      this.wantsOwn = true;
      this.onAnswer(valueOf(event));
    };
    if (type === 'lines') {
      return html`<textarea
        id=${id}
        rows="3"
        dir="auto"
        placeholder=${placeholder}
        aria-label=${label ?? nothing}
        aria-describedby=${this.#describedBy}
        aria-invalid=${!!this.error}
        .value=${this.value}
        @input=${answer}
      ></textarea>`;
    }
    return html`<input
      id=${id}
      dir="auto"
      autocomplete="off"
      inputmode=${type === 'number' ? 'numeric' : nothing}
      placeholder=${placeholder}
      aria-label=${label ?? nothing}
      aria-describedby=${this.#describedBy}
      aria-invalid=${!!this.error}
      .value=${this.value}
      @input=${answer}
    />`;
  }

  #list(choices: Choice[]): TemplateResult {
    const { label, blankMeans } = this.question;
    const value = this.value === blankMeans ? '' : this.value;
    const isListed = choices.some((choice) => choice.value === value);
    const isOpen = choices.some((choice) => choice.value === OWN_VALUE);
    const isOwn = isOpen && (this.wantsOwn || !isListed);
    // A link can hold a value that a closed list lacks. It is shown, to go with its error.
    const shown = isListed || isOpen ? choices : [...choices, { value, label: value }];
    const choose = (event: Event): void => {
      this.wantsOwn = valueOf(event) === OWN_VALUE;
      if (!this.wantsOwn) this.onAnswer(valueOf(event));
    };
    const chosen = shown.find((choice) => choice.value === (isOwn ? OWN_VALUE : value))!;
    return html`<div class="select" data-chosen=${chosen.label}>
        <select
          id=${this.#id}
          aria-describedby=${this.#describedBy}
          aria-invalid=${!!this.error}
          @change=${choose}
        >
          ${options(shown, chosen.value)}
        </select>
      </div>
      ${isOwn ? this.#textBox(`${this.#id}-own`, msg('{0}: your own', [label])) : nothing}`;
  }

  /** The text box holds the value, since a picker cannot be empty. */
  #colour(): TemplateResult {
    const { label } = this.question;
    const colour = hexOf(this.value);
    const clear = (): void => {
      this.onAnswer('');
      this.querySelector('input')!.focus();
    };
    return html`<div class="colour">
      <input
        type="color"
        class=${colour ? '' : 'unset'}
        aria-label=${msg('Pick {0}', [label])}
        .value=${colour ?? '#808080'}
        @input=${(event: Event) => this.onAnswer(valueOf(event))}
      />
      ${this.#textBox(this.#id)}
      ${this.value ? iconButton('close', msg('Clear {0}', [label]), clear) : nothing}
    </div>`;
  }

  #control(): TemplateResult {
    const { choices, type } = this.question;
    if (choices) return this.#list(choices);
    return type === 'colour' ? this.#colour() : this.#textBox(this.#id);
  }

  protected override render(): TemplateResult {
    return html`<label for=${this.#id}>${this.question.label}</label>
      ${this.#control()}
      <p id="${this.#id}-error" class="error" aria-live="polite">${this.error}</p>
      <p id="${this.#id}-help" class="help">${this.question.help}</p>`;
  }
}

customElements.define('llk-setting-field', SettingField);
