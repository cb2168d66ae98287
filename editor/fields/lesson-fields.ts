// The plain fields for how a lesson runs.
import { html, type TemplateResult } from 'lit';
import { OWN_VALUE } from '../../kit/settings/index.js';
import type { Editor } from '../editor.js';
import { language, msg } from '../../kit/language/index.js';
import type { Choice } from '../ui/controls.js';
import { ask, fieldNamed } from './ask.js';
import { timeField } from './game-fields.js';

const TAGS =
  'ar bn ca cs cy da de el en es fa fi fr ga he hi hu id it ja ko la ms nb nl pl pt ro ru sv sw ' +
  'ta th tr uk ur vi yue zh-Hans zh-Hant';

/** The tag of a language that is not known. */
const UNKNOWN = 'und';

function languageChoices(): Choice[] {
  const names = new Intl.DisplayNames(language(), { type: 'language' });
  return [
    { value: '', label: msg('Not set') },
    ...TAGS.split(' ')
      .map((value) => ({ value, label: names.of(value)! }))
      .sort((a, b) => a.label.localeCompare(b.label, language())),
    { value: OWN_VALUE, label: msg('Another…') },
  ];
}

/** The languages of the words and of the partners. One tag serves both. */
function readLanguages(value = ''): string[] {
  const [first, second = first] = value.split(',').map((tag) => tag.trim());
  return [first, second].map((tag) => (tag === UNKNOWN ? '' : tag));
}

function languageField(editor: Editor, side: number): TemplateResult {
  const tags = readLanguages(editor.design.settings['tiles-lang']);
  const onAnswer = (tag: string): void => {
    const changed = tags.map((old, at) => (at === side ? tag.replaceAll(',', '') : old));
    const value = changed.map((each) => each || UNKNOWN).join(', ');
    editor.set({ 'tiles-lang': changed.some(Boolean) ? value : '' });
  };
  const question = {
    name: ['tiles-lang', 'partners-lang'][side],
    label: [msg('Words are in'), msg('Partners are in')][side],
    placeholder: msg('A code, such as pt-BR'),
    choices: languageChoices(),
  };
  return ask(editor, question, { value: tags[side], onAnswer });
}

function speakField(editor: Editor): TemplateResult {
  const { speak, 'tiles-lang': languages } = editor.design.settings;
  const help = speak && !languages ? msg('Set the language, so that a voice can be chosen.') : '';
  const choices = [
    { value: '', label: msg('Nothing') },
    { value: 'first', label: msg('The words') },
    { value: 'second', label: msg('The partners') },
    { value: 'both', label: msg('Both') },
  ];
  return ask(editor, { name: 'speak', label: msg('Read aloud'), choices, help });
}

export function lessonFields(editor: Editor, others: TemplateResult): TemplateResult {
  const { label, description: help } = fieldNamed('kinds');
  const placeholder = msg('Up to 6');
  return html`<div class="fields">
    ${languageField(editor, 0)} ${languageField(editor, 1)} ${speakField(editor)}
    ${ask(editor, { name: 'kinds', label, type: 'number', placeholder, ...(!editor.labels && { help }) })}
    ${timeField(editor)} ${others}
  </div>`;
}
