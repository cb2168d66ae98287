// What the maker and the block both make of a field.
import type { Translate } from '../language/index.js';
import { TEXTS } from './texts/index.js';
import type { Field } from './types.js';

/** The value of the choice that opens a text box, where a list is not closed. */
export const OWN_VALUE = '(own)';

export const helpOf = ({ description, accepts }: Field): string =>
  accepts ? `${description} ${accepts}` : description;

/** What applies while the field is blank, in words. */
export function defaultLabelOf({ values, default: usual, placeholder }: Field): string {
  return values?.find(({ value }) => value === usual)?.label ?? placeholder ?? usual;
}

/** A list's choices: blank, then the values, then one's own if it takes that. */
export function choicesOf(field: Field, translate: Translate): { value: string; label: string }[] {
  const { values = [], accepts } = field;
  return [
    { value: '', label: translate(TEXTS.choices.blank, { label: defaultLabelOf(field) }) },
    ...values,
    ...(accepts ? [{ value: OWN_VALUE, label: translate(TEXTS.choices.own) }] : []),
  ];
}

/** Fields under their groups' titles. */
export function groupsOf(fields: Field[]): { title: string; fields: Field[] }[] {
  return [...new Set(fields.map(({ group }) => group))].map((title) => ({
    title,
    fields: fields.filter(({ group }) => group === title),
  }));
}

/** The text of a field of several choices, after one of them is ticked or unticked. */
export function withChoice(
  { values = [] }: Field,
  chosen: readonly string[],
  changed: string,
  isOn: boolean,
): string {
  const names = values.map(({ value }) => value);
  return names.filter((name) => (name === changed ? isOn : chosen.includes(name))).join(', ');
}
