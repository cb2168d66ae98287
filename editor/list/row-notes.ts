// The lines under a row that say why it is marked, each with its mend.
import { html, nothing, type TemplateResult } from 'lit';
import { editRow, explain, type Doubt, type Row } from '../../kit/lists/index.js';
import type { Editor } from '../editor.js';
import { language, msg } from '../../kit/language/index.js';
import { editTable, tableOf } from './edit-table.js';

const whyUnused = () => ({
  title: msg('Read as a title, so it makes no tiles.'),
  heading: msg('Read as headings, so it makes no tiles.'),
  skipped: msg('Left out.'),
});

export function rowNotes(editor: Editor, index: number, doubts: Doubt[]): TemplateResult[] {
  const { kind } = tableOf(editor).rows[index];
  const button = (label: string, changes: Partial<Row>): TemplateResult =>
    html`<button
      type="button"
      class="link"
      @click=${() => editTable(editor, (table) => editRow(table, index, changes))}
    >
      ${label}
    </button>`;

  if (kind !== 'entry') {
    const confirm = doubts.length > 0 ? button(msg('It is right'), { isConfirmed: true }) : nothing;
    return [
      html`<p>${whyUnused()[kind]} ${confirm} ${button(msg('Use it'), { kind: 'entry' })}</p>`,
    ];
  }
  return doubts.map(
    (doubt) =>
      html`<p>
        ${explain(doubt, language())}
        ${doubt.isLeftOut ? nothing : button(msg('It is right'), { isConfirmed: true })}
        ${button(msg('Leave it out'), { kind: 'skipped' })}
      </p>`,
  );
}
