import { check } from '../../../kit/settings/index.js';
import { readMessages } from '../../published/game.js';
import type { Errors } from '../../../editor/editor.js';
import { language, msg } from '../../../kit/language/index.js';
import { memo } from '../../../editor/memo.js';
import { readPassMark, type Design } from './design.js';
import { toSettings } from './to-settings.js';

function findErrors(design: Design): Errors {
  const { settings, title, passMark } = design;
  const errors: Errors = {};
  for (const { name, message } of check(toSettings(design), language())) errors[name] = message;
  if (title.trim() && !readMessages(settings.messages)) {
    errors.title = msg(
      'The title is left out until “Your own wording”, under “More options”, is mended.',
    );
  }
  if (readPassMark(passMark) === undefined) {
    errors['pass-mark'] = msg('The pass mark is a whole number from 0 to 100.');
  }
  return errors;
}

const errorsByLanguage = memo<Design, Record<string, Errors>>(() => ({}));

/** What cannot be used, by the name of its field. */
export function designErrors(design: Design): Errors {
  return (errorsByLanguage(design)[language()] ??= findErrors(design));
}
