import { isHex, longHex } from '../../integrations/shared/colours.js';
import { create } from './dom.js';

/** A picker and a Clear button round `box`. The box holds the value: a picker cannot be empty. */
export function withColourPicker(box, label) {
  const picker = create('input', { type: 'color' });
  const clear = create('button', { type: 'button', className: 'button' }, 'Clear');
  picker.setAttribute('aria-label', `Pick ${label}`);
  clear.setAttribute('aria-label', `Clear ${label}`);

  function follow() {
    picker.value = isHex(box.value) ? longHex(box.value) : '#808080';
    picker.classList.toggle('unset', !isHex(box.value));
    clear.disabled = box.value === '';
  }

  box.addEventListener('input', follow);
  picker.addEventListener('input', () => {
    box.value = picker.value;
    follow();
  });
  clear.addEventListener('click', () => {
    box.value = '';
    // The button is about to be disabled, and would lose the focus.
    picker.focus();
    follow();
    box.dispatchEvent(new Event('change', { bubbles: true }));
  });
  follow();
  return create('div', { className: 'colour' }, picker, box, clear);
}
