import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  applies,
  choicesOf,
  defaultLabelOf,
  fields,
  helpOf,
  type Field,
} from '../../kit/settings/index.js';
import { language, msg } from '../../kit/language/index.js';
import { areSingleWords } from '../design/kinds.js';
import { tilesOf } from '../design/tiles.js';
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

/** A field that has no say in this game is left out, unless its value has to be mended. */
export function isAsked({ design, errors }: Editor, name: string): boolean {
  const tiles = tilesOf(design);
  // Any list will do to stand for the owner's, which may be long.
  const own = tiles.length > 0 && { tiles: 'a', ...(areSingleWords(tiles) && { lesson: 'off' }) };
  return name in errors || applies(name, { ...design.settings, ...own });
}

/** A field for the setting of the question's name, or for another `answer`. */
export function ask(editor: Editor, question: Question, answer?: Answer): TemplateResult {
  const { name } = question;
  if (!isAsked(editor, name)) return html`${nothing}`;
  const label = editor.labels?.[name] ?? question.label;
  const setSetting = (value: string): void => editor.set({ [name]: value });
  return html`${keyed(
    name,
    html`<llk-setting-field
      .question=${{ ...question, label }}
      .value=${answer?.value ?? editor.design.settings[name] ?? ''}
      .error=${editor.errors[name]}
      .onAnswer=${answer?.onAnswer ?? setSetting}
    ></llk-setting-field>`,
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
