import type { ClipboardEventHandler, ReactNode } from 'react';
import {
  choicesOf,
  helpOf,
  modesOf,
  OWN_VALUE,
  valueOf,
  withChoice,
  type Field,
} from '../../../kit/settings/index.js';
import { msg } from './translate.js';
import { h, wp } from './wp.js';

const { CheckboxControl, Notice, SelectControl, TextareaControl, TextControl, ToggleControl } =
  wp.components;

interface Props {
  field: Field;
  value?: string;
  error?: string;
  onChange(value: string): void;
  onPaste?: ClipboardEventHandler;
}

export function ErrorNotice({ message }: { message?: string }): ReactNode {
  return message ? h(Notice, { status: 'error', isDismissible: false }, message) : null;
}

/** A list, a text box, or a list whose last choice opens a text box. */
function ListOrBox({ field, value = '', onChange, onPaste }: Props): ReactNode {
  const { label, type, values, accepts, placeholder } = field;
  const [hasChosenOwn, setHasChosenOwn] = wp.element.useState(false);
  const isUnlisted = value !== '' && !values?.some((choice) => choice.value === value);
  const hasBox = !values || (accepts && (hasChosenOwn || isUnlisted));

  const list =
    values &&
    h(SelectControl, {
      label,
      options: choicesOf(field, msg),
      value: hasBox ? OWN_VALUE : value,
      help: hasBox ? undefined : field.description,
      onChange(choice) {
        setHasChosenOwn(choice === OWN_VALUE);
        onChange(choice === OWN_VALUE ? '' : choice);
      },
    });
  const box =
    hasBox &&
    h(type === 'lines' || values ? TextareaControl : TextControl, {
      label: values ? msg('{0}: your own', [label]) : label,
      placeholder: values ? '' : (placeholder ?? field.default),
      value,
      help: helpOf(field),
      onPaste,
      onChange(text) {
        // The box stays open while its text is empty, or happens to spell a choice.
        setHasChosenOwn(true);
        onChange(text);
      },
    });
  return h(wp.element.Fragment, null, list, box);
}

function Lesson({ field, value, onChange }: Props): ReactNode {
  return h(ToggleControl, {
    label: field.label,
    help: field.description,
    checked: !!valueOf('lesson', value),
    onChange: (isOn) => onChange(isOn ? 'on' : ''),
  });
}

function Modes({ field, value, onChange }: Props): ReactNode {
  const offered: readonly string[] = modesOf(value);
  const boxes = field.values!.map(({ value: mode, label }) =>
    h(CheckboxControl, {
      key: mode,
      label,
      checked: offered.includes(mode),
      onChange: (isOn) => onChange(withChoice(field, offered, mode, isOn)),
    }),
  );
  return h('fieldset', null, h('legend', null, field.description), boxes);
}

const OWN_CONTROLS: Record<string, typeof Lesson> = { lesson: Lesson, modes: Modes };

/** One setting, with its error. */
export function FieldControl(props: Props): ReactNode {
  return h(
    'div',
    { className: 'llk-field' },
    h(OWN_CONTROLS[props.field.name] ?? ListOrBox, props),
    h(ErrorNotice, { message: props.error }),
  );
}
