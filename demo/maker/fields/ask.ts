import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  choicesOf,
  defaultLabelOf,
  fields,
  helpOf,
  type Field,
} from '../../../kit/settings/index.js';
import { language, msg } from '../../../kit/language/index.js';
import type { Editor } from '../editor.js';
import './setting-field.js';
import type { Question } from './setting-field.js';

const fieldsByLanguage: Record<string, Field[]> = {};

/** The kit's fields, in the owner's language. */
export const allFields = (): Field[] => (fieldsByLanguage[language()] ??= fields(language()));

export const fieldNamed = (name: string): Field =>
  allFields().find((field) => field.name === name)!;

export interface Answer {
  value: string;
  onAnswer: (value: string) => void;
}

/** A field for the setting of the question's name, or for another `answer`. */
export function ask(editor: Editor, question: Question, answer?: Answer): TemplateResult {
  const { name } = question;
  const setSetting = (value: string): void => editor.set({ [name]: value });
  return html`${keyed(
    name,
    html`<setting-field
      .question=${question}
      .value=${answer?.value ?? editor.design.settings[name] ?? ''}
      .error=${editor.errors[name]}
      .onAnswer=${answer?.onAnswer ?? setSetting}
    ></setting-field>`,
  )}`;
}

/** The kit's own way to ask for a setting. */
export function questionFor(field: Field): Question {
  const { name, label, type, values, placeholder } = field;
  return {
    name,
    label,
    help: helpOf(field),
    placeholder: values ? '' : (placeholder ?? field.default),
    choices: values && choicesOf(field, msg),
    type: type === 'colour' || type === 'lines' ? type : undefined,
  };
}

/** The kit's question in fewer words: no help, and the default under its own name. */
export function plainQuestion(name: string, changes?: Partial<Question>): Question {
  const field = fieldNamed(name);
  const question = questionFor(field);
  const choices = question.choices
    ?.filter(({ value }) => !value || value !== field.default)
    .map(({ value, label }) => ({ value, label: value ? label : defaultLabelOf(field) }));
  return { ...question, help: undefined, choices, blankMeans: field.default, ...changes };
}
