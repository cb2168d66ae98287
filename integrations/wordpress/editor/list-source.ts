// Where a list comes from: the box to paste into, the file button, and the choices for reading it.
import type { ReactNode } from 'react';
import * as lists from '../../../kit/lists/index.js';
import type { Reading, ReadOptions, Table } from '../../../kit/lists/index.js';
import { ErrorNotice } from './field.js';
import { msg } from './translate.js';
import { h, wp } from './wp.js';

const { useEffect, useState } = wp.element;
const { FormFileUpload, Notice, SelectControl, TextareaControl } = wp.components;

interface Source {
  input: string | File;
  options: ReadOptions;
  /** The rows that were there before it. Reading it again replaces only its own. */
  before: Table;
}

interface Props {
  table: Table;
  /** What was pasted on the way here. */
  pasted: string;
  onChange(table: Table): void;
}

export const sentenceOf = (cause: lists.Doubt | lists.ListError): string =>
  lists.explainIn(cause, msg);

async function read({ input, options: chosen, before }: Source): Promise<Reading | undefined> {
  const options = {
    ...chosen,
    roles: before.rows.length > 0 && !before.questions ? before.roles : undefined,
  };
  if (typeof input !== 'string') return lists.readFile(input, options);
  return input.trim() ? lists.readText(input, options) : undefined;
}

function choices(reading: Reading, choose: (options: ReadOptions) => void): ReactNode[] {
  const sheets = reading.sheets?.map((name) => ({ value: name, label: name })) ?? [];
  const translated = (all: typeof sheets): typeof sheets =>
    all.map(({ value, label }) => ({ value, label: msg(label) }));
  const all = {
    sheet: sheets,
    encoding: translated(lists.ENCODINGS),
    separator: translated(lists.SEPARATORS),
  };
  const labels = { sheet: msg('Sheet'), encoding: msg('Encoding'), separator: msg('Separator') };
  return (['sheet', 'encoding', 'separator'] as const)
    .filter((name) => reading[name] && all[name].length > 1)
    .map((name) =>
      h(SelectControl, {
        key: name,
        label: labels[name],
        options: all[name],
        value: reading[name]!,
        onChange: (value) => choose({ [name]: value }),
      }),
    );
}

export function ListSource({ table, pasted, onChange }: Props): ReactNode {
  const [source, setSource] = useState<Source>({ input: pasted, options: {}, before: table });
  const [reading, setReading] = useState<Reading>();
  const [error, setError] = useState('');

  useEffect(() => {
    let isCurrent = true;
    function show(result: Reading | undefined, message: string): void {
      if (!isCurrent) return;
      setReading(result);
      setError(message);
      const next = result ? lists.appendTable(source.before, result.table) : source.before;
      if (next !== table) onChange(next);
    }
    read(source).then(
      (result) => show(result, ''),
      (cause) =>
        show(undefined, cause instanceof lists.ListError ? sentenceOf(cause) : String(cause)),
    );
    return () => {
      isCurrent = false;
    };
  }, [source]);

  const isTyped = typeof source.input === 'string';
  return h(
    'div',
    { className: 'llk-field' },
    h(TextareaControl, {
      label: msg('Paste a list'),
      placeholder: 'luna, moon\npan, bread',
      value: isTyped ? (source.input as string) : '',
      onChange: (input) =>
        setSource(isTyped ? { ...source, input } : { input, options: {}, before: table }),
    }),
    h(
      'div',
      { className: 'llk-buttons' },
      h(
        FormFileUpload,
        {
          accept: lists.FILE_TYPES,
          variant: 'secondary',
          onChange({ target }) {
            const [input] = target.files ?? [];
            if (input) setSource({ input, options: {}, before: table });
            // The same file may be chosen again, once it is mended.
            target.value = '';
          },
        },
        msg('Import a file'),
      ),
      reading &&
        choices(reading, (options) =>
          setSource({ ...source, options: { ...source.options, ...options } }),
        ),
    ),
    h(
      'p',
      { className: 'llk-help' },
      `${msg('CSV, TSV, xlsx, ods, docx, or an export from Anki or Quizlet.')} ${msg(lists.LIMITS_TEXT)}`,
    ),
    h(ErrorNotice, { message: error }),
    reading?.doubts
      .filter(({ alternatives }) => !alternatives)
      .map((doubt) =>
        h(Notice, { key: doubt.code, status: 'warning', isDismissible: false }, sentenceOf(doubt)),
      ),
  );
}
