import type { Table } from '../../kit/lists/index.js';
import { tableIn } from '../design/samples.js';
import type { Editor } from '../editor.js';

export const tableOf = ({ design }: Editor): Table => tableIn(design);

/** Changes the list. Once it is changed, the sample is the owner's own. */
export function editTable(editor: Editor, change: (table: Table) => Table, field?: string): void {
  editor.edit((design) => ({ table: change(tableIn(design)) }), { field, screen: 'board' });
}
