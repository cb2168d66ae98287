// Every setting of the kit that has no plain field.
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { groupsOf, type Field } from '../../kit/settings/index.js';
import type { Editor } from '../editor.js';
import { msg } from '../../kit/language/index.js';
import { LightElement } from '../ui/light-element.js';
import { allFields, ask, isAsked, questionFor } from './ask.js';
import { LOOK_FIELDS, WIN_FIELDS } from './brand-fields.js';
import { gameFieldNames } from './game-fields.js';
import { modesField } from './modes-field.js';
import { painter, shapeField } from './shape-fields.js';

/** What takes code. An owner need never see these. */
const FOR_PROGRAMMERS = ['muted', 'messages', 'lesson-id', 'bookmark', 'rivals'];

export class MoreOptions extends LightElement {
  static override properties = {
    editor: { attribute: false },
    footer: { attribute: false },
    isOpen: { state: true },
  };
  declare editor: Editor;
  /** More for programmers. */
  declare footer: unknown;
  declare private isOpen: boolean;
  #hasCode = false;

  get #fields(): Field[] {
    const plain = [...gameFieldNames(this.editor.design), ...LOOK_FIELDS, ...WIN_FIELDS];
    return allFields().filter(({ name }) => !plain.includes(name) && isAsked(this.editor, name));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('editor');
    // Own tiles come here from a link, and would otherwise be out of sight.
    const isNews = ({ name }: Field): boolean =>
      (name in this.editor.errors && !before?.errors[name]) ||
      (name === 'tiles' && name in this.editor.design.settings && !before?.design.settings[name]);
    if (changed.has('editor') && this.#fields.some(isNews)) {
      this.isOpen = true;
    }
  }

  #field(field: Field): TemplateResult {
    const { editor } = this;
    if (field.name === 'modes') return modesField(editor, field);
    if (field.name === 'layout') return html`${shapeField(editor)} ${painter(editor)}`;
    return ask(editor, questionFor(field));
  }

  #forProgrammers(fields: Field[]): TemplateResult {
    // It opens for a value, and does not shut while that is being deleted.
    this.#hasCode ||= fields.some(({ name }) => name in this.editor.design.settings);
    return html`<details class="code" .open=${this.#hasCode}>
      <summary><h3>${msg('For programmers')}</h3></summary>
      <div class="fields">${fields.map((field) => this.#field(field))}</div>
      ${this.footer}
    </details>`;
  }

  #content(): TemplateResult {
    const takesCode = ({ name }: Field): boolean => FOR_PROGRAMMERS.includes(name);
    return html`${groupsOf(this.#fields.filter((field) => !takesCode(field))).map(
      ({ title, fields }) =>
        html`<h3>${title}</h3>
          <div class="fields">${fields.map((field) => this.#field(field))}</div>`,
    )}
    ${this.#forProgrammers(this.#fields.filter(takesCode))}`;
  }

  protected override render(): TemplateResult {
    return html`<details
      class="card panel"
      .open=${this.isOpen}
      @toggle=${({ target }: Event) => (this.isOpen = (target as HTMLDetailsElement).open)}
    >
      <summary><h2>${msg('More options')}</h2></summary>
      ${this.isOpen ? this.#content() : nothing}
    </details>`;
  }
}

customElements.define('llk-more-options', MoreOptions);
