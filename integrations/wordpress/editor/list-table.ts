// The table of what was understood, with its doubts.
import type { ReactNode } from 'react';
import * as lists from '../../../kit/lists/index.js';
import type { Doubt, Role, Side, Table } from '../../../kit/lists/index.js';
import { sentenceOf } from './list-source.js';
import { chooseMedia } from './pictures.js';
import { msg } from './translate.js';
import { h, wp } from './wp.js';

const { Button, SelectControl } = wp.components;

interface Props {
  table: Table;
  onChange(table: Table): void;
}

interface RowProps extends Props {
  index: number;
  doubt?: Doubt;
}

function MediaButtons({ table, index, side, onChange }: RowProps & { side: Side }): ReactNode {
  const row = table.rows[index];
  const set = (kind: 'pictures' | 'clips', address?: string): void =>
    onChange(lists.editRow(table, index, { [kind]: { ...row[kind], [side]: address } }));
  const add = (): void =>
    chooseMedia(msg('A picture or a sound clip'), ['image', 'audio'], ({ type, url, sizes }) =>
      set(type === 'audio' ? 'clips' : 'pictures', sizes?.medium?.url ?? url),
    );
  const src = row.pictures?.[side];
  const addLabel = msg('Add a picture or clip to row {0}, column {1}', [
    index + 1,
    table.roles.indexOf(side) + 1,
  ]);
  return h(
    wp.element.Fragment,
    null,
    src &&
      h(
        Button,
        { label: msg('Remove the picture'), onClick: () => set('pictures') },
        h('img', { src, alt: '', className: 'llk-thumbnail' }),
        '×',
      ),
    row.clips?.[side] &&
      h(Button, { label: msg('Remove the clip'), onClick: () => set('clips') }, '♪ ×'),
    h(
      wp.blockEditor.MediaUploadCheck,
      null,
      h(Button, { icon: 'admin-media', label: addLabel, onClick: add }),
    ),
  );
}

function TableRow(props: RowProps): ReactNode {
  const { table, index, doubt, onChange } = props;
  const { kind, cells } = table.rows[index];
  const edit = (changes: Partial<lists.Row>): void =>
    onChange(lists.editRow(table, index, changes));
  const doubtId = `llk-doubt-${index}`;

  const use = h('input', {
    type: 'checkbox',
    'aria-label': msg('Use row {0}', [index + 1]),
    checked: kind === 'entry',
    onChange: () => edit({ kind: kind === 'entry' ? 'skipped' : 'entry' }),
  });
  const boxes = table.roles.map((role, column) => {
    const box = h('input', {
      type: 'text',
      dir: 'auto',
      'aria-label': msg('Row {0}, column {1}', [index + 1, column + 1]),
      'aria-describedby': doubt && doubtId,
      value: cells[column],
      onChange: ({ target }) => onChange(lists.editCell(table, index, column, target.value)),
    });
    const hasMedia = kind === 'entry' && (role === 'face' || role === 'partner');
    const media = hasMedia && h(MediaButtons, { ...props, side: role });
    return h('td', { key: column, className: `llk-${role}` }, h('div', null, box, media));
  });
  const confirm = h(
    Button,
    { variant: 'link', onClick: () => edit({ isConfirmed: true }) },
    msg('It is right'),
  );
  const remark = doubt
    ? sentenceOf(doubt)
    : (kind === 'title' && msg('Title')) || (kind === 'heading' && msg('Heading'));
  return h(
    'tr',
    { className: `llk-${kind} ${doubt ? 'llk-doubtful' : ''}` },
    h('th', { scope: 'row' }, use, index + 1),
    boxes,
    h('td', null, h('span', { id: doubtId }, remark), ' ', doubt && !doubt.isLeftOut && confirm),
  );
}

/** `shown` are the indexes of the rows to draw. */
export function ListTable(props: Props & { doubts: Doubt[]; shown: number[] }): ReactNode {
  const { table, doubts, shown, onChange } = props;
  const names = {
    face: msg('Word'),
    partner: msg('Partner'),
    note: msg('Note'),
    ignore: msg('Ignore'),
  };
  const options = Object.entries(names).map(([value, label]) => ({ value, label }));
  const roles = table.roles.map((role, column) =>
    h(
      'th',
      { key: column, scope: 'col' },
      h(SelectControl, {
        label: msg('Role of column {0}', [column + 1]),
        hideLabelFromVision: true,
        options,
        value: role,
        onChange: (value) => onChange(lists.setRole(table, column, value as Role)),
      }),
    ),
  );
  const rows = shown.map((index) => {
    const doubt = doubts.find(({ row }) => row === index);
    return h(TableRow, { key: index, table, index, doubt, onChange });
  });
  return h(
    'div',
    { className: 'llk-table' },
    h(
      'table',
      null,
      h('thead', null, h('tr', null, h('th', { scope: 'col' }, msg('Use')), roles, h('td'))),
      h('tbody', null, rows),
    ),
  );
}
