import { FIELD_GROUPS } from '../../integrations/shared/fields.js';
import { create } from './dom.js';
import { createField } from './field.js';

/** A half-typed value is usually a bad one, so typing counts after a pause. */
const TYPING_PAUSE = 300;

/**
 * Draws every field into `container`, and returns the function that shows errors beside them.
 * `onChange` gets `{[name]: value}`.
 */
export function drawForm(container, settings, onChange) {
  const views = new Map();

  function drawField(field) {
    const view = createField(field, settings[field.name]);
    let timer;
    const report = () => {
      clearTimeout(timer);
      onChange({ [field.name]: view.read() });
    };
    view.element.addEventListener('change', report);
    view.element.addEventListener('input', () => {
      clearTimeout(timer);
      timer = setTimeout(report, TYPING_PAUSE);
    });
    views.set(field.name, view);
    return view.element;
  }

  const groups = FIELD_GROUPS.map(({ title, fields }, index) =>
    create(
      'details',
      { open: index === 0 || fields.some(({ name }) => name in settings) },
      create('summary', {}, title),
      create('div', { className: 'fields' }, ...fields.map(drawField)),
    ),
  );
  container.replaceChildren(...groups);
  return (errors) => views.forEach((view, name) => view.showError(errors[name]));
}
