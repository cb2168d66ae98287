// The `tiles` setting: a typed list, or a table from the list reader.
import type { ClipboardEvent, ReactNode } from 'react';
import * as lists from '../../../kit/lists/index.js';
import type { Table } from '../../../kit/lists/index.js';
import type { Field } from '../../../kit/settings/index.js';
import { ErrorNotice, FieldControl } from './field.js';
import { ListDialog } from './list-dialog.js';
import { msg } from './translate.js';
import { h, wp } from './wp.js';

const { useMemo, useState } = wp.element;
const { Button } = wp.components;

interface Props {
  field: Field;
  tiles?: string;
  /** The table that `tiles` was made from, as JSON; empty for a typed list. */
  list: string;
  error?: string;
  onChange(tiles: string, list: string): void;
}

function countOf(table: Table): string {
  return msg('Rows in the game: {0}. To check: {1}.', [
    lists.toTiles(table).length,
    lists.findDoubts(table).length + lists.questionsOf(table).length,
  ]);
}

function tableOf(list: string, tiles: string): Table {
  try {
    const table: Table = list ? JSON.parse(list) : lists.fromTiles(tiles);
    // A block's code can be edited by hand, and this throws if it holds no table.
    lists.findDoubts(table);
    return table;
  } catch {
    return list ? tableOf('', tiles) : lists.EMPTY_TABLE;
  }
}

export function ListField({ field, tiles = '', list, error, onChange }: Props): ReactNode {
  /** What the dialog opens with. It is closed while this is undefined. */
  const [pasted, setPasted] = useState<string>();
  const table = useMemo(() => tableOf(list, tiles), [list, tiles]);

  function save(edited = lists.EMPTY_TABLE): void {
    const entries = lists.toTiles(edited);
    onChange(
      entries.length > 0 ? JSON.stringify(entries) : '',
      edited.rows.length > 0 ? JSON.stringify(edited) : '',
    );
  }

  /** Several lines come from another program, whose format only the list reader knows. */
  function readPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (tiles || !/\S\s*[\r\n]\s*\S/.test(text)) return;
    event.preventDefault();
    setPasted(text);
  }

  return h(
    'div',
    null,
    h(
      'div',
      { className: 'llk-field llk-buttons' },
      h(
        Button,
        { variant: 'secondary', onClick: () => setPasted('') },
        list ? msg('Edit the list') : msg('Paste or import a list'),
      ),
      list &&
        h(Button, { variant: 'tertiary', onClick: () => onChange('', '') }, msg('Remove the list')),
    ),
    list
      ? h('div', { className: 'llk-field' }, countOf(table), h(ErrorNotice, { message: error }))
      : h(FieldControl, {
          field,
          value: tiles,
          error,
          onChange: (text) => onChange(text, ''),
          onPaste: readPaste,
        }),
    pasted !== undefined &&
      h(ListDialog, {
        table: table.rows.length > 0 ? table : undefined,
        pasted,
        onChange: save,
        onClose: () => setPasted(undefined),
      }),
  );
}
