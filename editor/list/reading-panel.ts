// How a paste or a file was read, with the ways to have it read differently.
import { html, nothing, type TemplateResult } from 'lit';
import { language, msg } from '../../kit/language/index.js';
import {
  ENCODINGS,
  explain,
  SEPARATORS,
  type Reading,
  type ReadOptions,
} from '../../kit/lists/index.js';
import { options, valueOf, type Choice } from '../ui/controls.js';

const translated = (choices: Choice[]): Choice[] =>
  choices.map(({ value, label }) => ({ value, label: msg(label) }));

export function readingPanel(
  reading: Reading,
  reread: (changes: ReadOptions) => void,
): TemplateResult {
  const { sheets = [] } = reading;
  // The others are asked as questions.
  const doubts = reading.doubts.filter(({ alternatives }) => !alternatives);
  const select = (
    name: 'separator' | 'encoding' | 'sheet',
    label: string,
    choices: Choice[],
  ): unknown =>
    reading[name] && choices.length > 1
      ? html`<label>
          ${label}
          <select @change=${(event: Event) => reread({ [name]: valueOf(event) })}>
            ${options(choices, reading[name])}
          </select>
        </label>`
      : nothing;
  const sheetChoices = sheets.map((value) => ({ value, label: value }));
  if (!reading.separator && sheets.length < 2 && doubts.length === 0) return html``;
  return html`<details
    class="reading ${doubts.length > 0 ? 'doubtful' : ''}"
    ?open=${doubts.length > 0}
  >
    <summary>
      ${doubts.length > 0 ? msg('Check how it was read') : msg('Read it differently')}
    </summary>
    ${doubts.map((doubt) => html`<p>${explain(doubt, language())}</p>`)}
    <div class="fields">
      ${select('separator', msg('Between the columns'), translated(SEPARATORS))}
      ${select('encoding', msg('Encoding'), translated(ENCODINGS))}
      ${select('sheet', msg('Sheet'), sheetChoices)}
    </div>
  </details>`;
}
