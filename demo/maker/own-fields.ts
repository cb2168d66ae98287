// What the maker adds to the editor's form, for the pages that it publishes.
import { html, nothing, type TemplateResult } from 'lit';
import { ask } from '../../editor/fields/ask.js';
import { progressField } from '../../editor/fields/game-fields.js';
import { msg } from '../../kit/language/index.js';
import { withSettings } from '../../kit/settings/index.js';
import { isLesson } from '../published/game.js';
import { DEFAULT_PASS_MARK } from './design/design.js';
import { toMadeGame } from './design/to-settings.js';
import type { Editor } from './editor.js';
import type { LogEntry } from './preview/preview-controller.js';

/** Here the panels' titles say the rest. */
export const shortLabels = ({ design }: Pick<Editor, 'design'>): Record<string, string> => ({
  title: msg('Title'),
  'time-limit': msg('Time'),
  'tile-set': msg('Tiles'),
  ...(design.kind === 'lesson' && { kinds: msg('Pairs a round') }),
});

function passMarkField(editor: Editor): TemplateResult {
  return ask(
    editor,
    {
      name: 'pass-mark',
      label: msg('Pass mark (%)'),
      type: 'number',
      placeholder: String(DEFAULT_PASS_MARK),
      help: msg('The percentage right first time, for an LMS.'),
    },
    {
      value: editor.design.passMark,
      onAnswer: (passMark) => editor.edit(() => ({ passMark }), { field: 'pass-mark' }),
    },
  );
}

function handInField(editor: Editor): TemplateResult {
  const choices = [
    { value: 'on', label: msg('Pupils can hand in') },
    { value: 'off', label: msg('No handing in') },
  ];
  const help = msg('An LMS gets the result by itself.');
  return ask(
    editor,
    { name: 'hand-in', label: msg('At the end'), choices, help },
    {
      value: editor.design.handIn === false ? 'off' : 'on',
      onAnswer: (value) => editor.edit(() => ({ handIn: value === 'on' }), { screen: 'win' }),
    },
  );
}

export function ownFields(editor: Editor): TemplateResult {
  const game = toMadeGame(editor.design);
  const keep = (remembers: boolean): void =>
    editor.edit(({ settings }) => ({
      remembers,
      settings: withSettings(settings, { 'storage-key': '' }),
    }));
  return html`${progressField(editor, !!game.settings['storage-key'], keep)}
  ${isLesson(game) ? handInField(editor) : nothing}
  ${game.kind === 'lesson' ? passMarkField(editor) : nothing}`;
}

export function eventLog(log: LogEntry[]): TemplateResult {
  return html`<h3 id="log-title">${msg('Events')}</h3>
    <p class="help">${msg('What the game in the preview tells its page, the newest first.')}</p>
    <ol id="log" tabindex="0" aria-labelledby="log-title" translate="no">
      ${log.map(({ name, detail }) => html`<li><b>${name}</b> ${detail}</li>`)}
    </ol>`;
}
