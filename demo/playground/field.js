import { choicesOf, helpOf, isUnlisted, OWN_VALUE } from '../../integrations/shared/fields.js';
import { withColourPicker } from './colour-controls.js';
import { create } from './dom.js';

function textBox({ sample, values, default: fallback }, value) {
  const properties = { value, spellcheck: false, autocapitalize: 'off', autocomplete: 'off' };
  return sample
    ? create('textarea', { ...properties, rows: 4, placeholder: sample })
    : create('input', { ...properties, placeholder: values ? '' : fallback });
}

function list(field, value) {
  const options = choicesOf(field).map((choice) => new Option(choice.label, choice.value));
  const isOwn = isUnlisted(field, value);
  // An address can hold a value that a closed list lacks. It is shown, to go with its error.
  if (isOwn && !field.accepts) options.push(new Option(value, value));
  const select = create('select', {}, ...options);
  select.value = isOwn && field.accepts ? OWN_VALUE : value;
  return select;
}

/** A list, a text box, or a list whose last choice opens a text box. */
function controlsOf(field, value) {
  if (!field.values) return [textBox(field, value)];
  const select = list(field, value);
  if (!field.accepts) return [select];
  const box = textBox(field, select.value === OWN_VALUE ? value : '');
  box.setAttribute('aria-label', `${field.label}: your own`);
  const showBox = () => (box.hidden = select.value !== OWN_VALUE);
  select.addEventListener('input', showBox);
  showBox();
  return [select, box];
}

/** One setting's label, controls, help and error. */
export function createField(field, value = '') {
  const id = `field-${field.name}`;
  const controls = controlsOf(field, value);
  const error = create('p', { id: `${id}-error`, className: 'error' });
  error.setAttribute('aria-live', 'polite');
  controls[0].id = id;
  for (const control of controls)
    control.setAttribute('aria-describedby', `${error.id} ${id}-help`);

  const element = create(
    'div',
    { className: field.sample ? 'field wide' : 'field' },
    create('label', { htmlFor: id }, field.label),
    ...(field.isColour ? [withColourPicker(controls[0], field.label)] : controls),
    error,
    create('p', { id: `${id}-help`, className: 'help' }, helpOf(field)),
  );
  return {
    element,
    read: () => controls.findLast((control) => !control.hidden).value,
    showError(message = '') {
      error.textContent = message;
      for (const control of controls) control.setAttribute('aria-invalid', message !== '');
      if (message) element.closest('details').open = true;
    },
  };
}
