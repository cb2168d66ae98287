// What can be done to one row of the list: pictures, clips, leaving it out and removing it.
import { html, nothing, type TemplateResult } from 'lit';
import { editRow, removeRow, type Side, type Table } from '../../kit/lists/index.js';
import type { Editor, PickedFile } from '../editor.js';
import { msg } from '../../kit/language/index.js';
import { iconButton } from '../ui/controls.js';
import { mediaButton } from '../ui/media-button.js';
import { attach, dropOnRow, withSource, type Medium } from './add-media.js';
import { editTable, tableOf } from './edit-table.js';
import type { Place } from './file-names.js';

const media = () =>
  ({
    pictures: {
      labels: {
        add: msg('Add a picture'),
        change: msg('Change picture'),
        remove: msg('Remove the picture'),
      },
      kind: 'picture',
      show: (src: string) => html`<img src=${src} alt="" />`,
    },
    clips: {
      labels: {
        add: msg('Add a clip'),
        change: msg('Change clip'),
        remove: msg('Remove the clip'),
      },
      kind: 'clip',
      show: (src: string) =>
        iconButton('play', msg('Play the clip'), () => void new Audio(src).play()),
    },
  }) as const;

function mediumControl(editor: Editor, place: Place, medium: Medium): TemplateResult {
  const { labels, kind, show } = media()[medium];
  const src = tableOf(editor).rows[place.index][medium]?.[place.side];
  const take = (files: File[]): Promise<void> =>
    files.length > 1
      ? dropOnRow(editor, files, place.index, place.side)
      : attach(editor, place, files[0], medium);
  const use = ([picked]: PickedFile[]): void =>
    editTable(editor, (table) => withSource(table, place, medium, picked.src));
  const remove = (): void => editTable(editor, (table) => withSource(table, place, medium));
  return html`<span class="medium">
    ${src ? show(src) : nothing}
    ${mediaButton(editor, kind, { label: src ? labels.change : labels.add, take, use })}
    ${src ? iconButton('close', labels.remove, remove) : nothing}
  </span>`;
}

function sideTools(editor: Editor, index: number, side: Side): TemplateResult {
  const row = index + 1;
  const [label, name] =
    side === 'face'
      ? [msg('Word'), msg('Word of row {0}', [row])]
      : [msg('Partner'), msg('Partner of row {0}', [row])];
  return html`<div class="actions" role="group" aria-label=${name}>
    <span class="label">${label}</span>
    ${mediumControl(editor, { index, side }, 'pictures')}
    ${mediumControl(editor, { index, side }, 'clips')}
  </div>`;
}

/** `close` puts the tools away. */
export function rowTools(editor: Editor, index: number, close: () => void): TemplateResult {
  const { roles, rows } = tableOf(editor);
  const sides = (['face', 'partner'] as const).filter((side) => roles.includes(side));
  const finish = (change: (table: Table) => Table): void => {
    editTable(editor, change);
    close();
  };
  const leaveOut = (): void => finish((table) => editRow(table, index, { kind: 'skipped' }));
  const remove = (): void => {
    finish((table) => removeRow(table, index));
    editor.say(msg('Removed row {0}. Undo brings it back.', [index + 1]));
  };
  return html`<div class="row-tools">
    ${sides.map((side) => sideTools(editor, index, side))}
    <div class="actions">
      ${
        rows[index].kind === 'entry'
          ? html`<button type="button" class="button" @click=${leaveOut}>
              ${msg('Leave it out')}
            </button>`
          : nothing
      }
      <button type="button" class="button" @click=${remove}>${msg('Remove the row')}</button>
    </div>
  </div>`;
}
