// What the reader has left to the owner: a question about the list, and the marks that it dropped.
import type { ReactNode } from 'react';
import { nextQuestion, restoreMarks, wordsOf, type Table } from '../../../kit/lists/index.js';
import { sentenceOf } from './list-source.js';
import { msg } from './translate.js';
import { h, wp } from './wp.js';

const { Button, Notice } = wp.components;

interface Props {
  table: Table;
  onChange(table: Table): void;
}

export function ListQuestion({ table, onChange }: Props): ReactNode {
  const doubt = nextQuestion(table);
  const marks = [...new Set(table.rows.flatMap(({ mark }) => mark?.trim() || []))].slice(0, 3);
  const button = (label: string, next: () => Table): ReactNode =>
    h(Button, { variant: 'secondary', onClick: () => onChange(next()) }, label);
  return h(
    'div',
    {},
    doubt &&
      h(
        Notice,
        { status: 'warning', isDismissible: false },
        h('p', {}, `${sentenceOf(doubt)} ${msg('Which pairs are right?')}`),
        ...doubt.alternatives!.map(({ samples, table: chosen }, at) =>
          h(
            'p',
            {},
            button(at === 0 ? msg('Keep this') : msg('Use this'), () => chosen),
            ` ${samples.map((entry) => wordsOf(entry).join(' ↔ ')).join(' · ')}`,
          ),
        ),
      ),
    marks.length > 0 &&
      h(
        'p',
        {},
        `${msg('Left out at the start of the lines: {0}', [marks.join(' ')])} `,
        button(msg('Put them back'), () => restoreMarks(table)),
      ),
  );
}
