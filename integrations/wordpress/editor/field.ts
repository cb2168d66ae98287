import { choicesOf, helpOf, isUnlisted, OWN_VALUE } from '../../shared/fields.js';

const { createElement: h, useState } = window.wp.element;
const { Notice, SelectControl, TextareaControl, TextControl } = window.wp.components;

/** One setting: a list, a text box, or a list whose last choice opens a text box. */
export function Field({ field, value = '', error, onChange }) {
  const { label, values, accepts, sample } = field;
  const [hasChosenOwn, setHasChosenOwn] = useState(false);
  const hasBox = !values || (accepts && (hasChosenOwn || isUnlisted(field, value)));

  function choose(choice) {
    setHasChosenOwn(choice === OWN_VALUE);
    onChange(choice === OWN_VALUE ? '' : choice);
  }

  const list =
    values &&
    h(SelectControl, {
      label,
      options: choicesOf(field),
      value: hasBox ? OWN_VALUE : value,
      help: hasBox ? undefined : field.description,
      onChange: choose,
    });
  const box =
    hasBox &&
    h(sample ? TextareaControl : TextControl, {
      label: values ? `${label}: your own` : label,
      placeholder: sample ?? (values ? '' : field.default),
      value,
      help: helpOf(field),
      onChange(text) {
        // The box stays open while its text is empty, or happens to spell a choice.
        setHasChosenOwn(true);
        onChange(text);
      },
    });
  const notice = error && h(Notice, { status: 'error', isDismissible: false }, error);
  return h('div', { style: { marginBottom: 16 } }, list, box, notice);
}
