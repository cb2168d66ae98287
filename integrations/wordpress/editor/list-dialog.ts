// The dialog in which a list is pasted or imported, checked and mended.
import type { ReactNode } from 'react';
import * as lists from '../../../kit/lists/index.js';
import type { Table } from '../../../kit/lists/index.js';
import { ErrorNotice } from './field.js';
import { ListQuestion } from './list-question.js';
import { ListSource, sentenceOf } from './list-source.js';
import { ListTable } from './list-table.js';
import { msg } from './translate.js';
import { h, wp } from './wp.js';

const { useState } = wp.element;
const { Button, CheckboxControl, Modal } = wp.components;

/** Drawing a thousand rows of boxes would make typing slow. */
const ROWS_AT_A_TIME = 50;

interface Props {
  table: Table;
  pasted: string;
  onChange(table: Table): void;
  onClose(): void;
}

export function countOf(table: Table): string {
  return msg('Rows in the game: {0}. To check: {1}.', [
    lists.toTiles(table).length,
    lists.findDoubts(table).length + lists.questionsOf(table).length,
  ]);
}

/** Every change goes straight to the block, so closing the dialog loses nothing. */
export function ListDialog({ table, pasted, onChange, onClose }: Props): ReactNode {
  const [edits, setEdits] = useState(0);
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  // These rows stay in view as they are mended, or a box would vanish at its first letter.
  const [onlyRows, setOnlyRows] = useState<number[]>();
  const doubts = lists.findDoubts(table);
  const rows = onlyRows ?? [...table.rows.keys()];

  function edit(edited: Table): void {
    // A new source starts from the edited table, so reading again cannot undo an edit.
    setEdits(edits + 1);
    onChange(edited);
  }

  function addRow(): void {
    setOnlyRows(undefined);
    setLimit(Math.max(limit, table.rows.length + 1));
    edit(lists.addRow(table));
  }

  const addColumn = (): void =>
    edit(lists.addColumn(table, table.roles.includes('partner') ? 'note' : 'partner'));
  const button = (label: string, onClick: () => void): ReactNode =>
    h(Button, { variant: 'secondary', onClick }, label);
  const wholeListDoubt = doubts.find(({ row }) => row === undefined);

  return h(
    Modal,
    // The media library opens outside the dialog.
    {
      title: msg('Your list'),
      className: 'llk-list',
      shouldCloseOnClickOutside: false,
      onRequestClose: onClose,
    },
    h(ListSource, {
      key: edits,
      table,
      pasted: edits === 0 ? pasted : '',
      onChange(read) {
        setOnlyRows(undefined);
        onChange(read);
      },
    }),
    h(ListQuestion, { table, onChange: edit }),
    h(
      'div',
      { className: 'llk-buttons' },
      h('strong', { role: 'status' }, countOf(table)),
      (doubts.length > 0 || onlyRows) &&
        h(CheckboxControl, {
          label: msg('Show only the rows to check'),
          checked: !!onlyRows,
          onChange: (isOn) =>
            setOnlyRows(isOn ? doubts.flatMap(({ row }) => row ?? []) : undefined),
        }),
    ),
    h(ErrorNotice, { message: wholeListDoubt && sentenceOf(wholeListDoubt) }),
    table.rows.length > 0 &&
      h(ListTable, {
        table,
        doubts,
        shown: rows.filter((index) => index < table.rows.length).slice(0, limit),
        onChange: edit,
      }),
    h(
      'div',
      { className: 'llk-buttons llk-footer' },
      rows.length > limit &&
        button(msg('Show more rows ({0})', [rows.length - limit]), () =>
          setLimit(limit + ROWS_AT_A_TIME),
        ),
      button(msg('Add a row'), addRow),
      table.rows.length > 0 && button(msg('Add a column'), addColumn),
      h(Button, { variant: 'primary', onClick: onClose }, msg('Done')),
    ),
  );
}
