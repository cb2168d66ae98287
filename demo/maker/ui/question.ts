import { html, nothing, type ReactiveControllerHost } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { closeModal, modal } from '../../../editor/ui/modal.js';

export interface Answer<Value> {
  value: Value;
  label: string;
  help: string;
}

/** A dialog that waits for one of a few answers. The first is the default. */
export class Question {
  readonly #host: ReactiveControllerHost;
  #dialog?: unknown;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  /** Resolves to undefined if the dialog is only closed. */
  ask<Value>(title: string, answers: Answer<Value>[]): Promise<Value | undefined> {
    return new Promise((resolve) => {
      let chosen: Value | undefined;
      const choose = (value: Value): void => {
        chosen = value;
        closeModal();
      };
      const content = answers.map(
        ({ value, label, help }, at) =>
          html`<div class="answer">
            <button
              type="button"
              class="button ${at === 0 ? 'primary' : ''}"
              aria-describedby="answer-${at}"
              ?autofocus=${at === 0}
              @click=${() => choose(value)}
            >
              ${label}
            </button>
            <p id="answer-${at}" class="help">${help}</p>
          </div>`,
      );
      const dialog = modal(title, content, () => {
        if (this.#dialog === dialog) this.#show(undefined);
        resolve(chosen);
      });
      this.#show(dialog);
    });
  }

  #show(dialog: unknown): void {
    this.#dialog = dialog;
    this.#host.requestUpdate();
  }

  render(): unknown {
    return keyed(this.#dialog, this.#dialog ?? nothing);
  }
}
