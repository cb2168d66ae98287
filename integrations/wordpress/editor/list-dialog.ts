// The dialog in which <lian-lian-kan-editor> takes the block's list.
import type { ReactNode } from 'react';
import type { PickFile } from '../../../editor/editor.js';
import '../../../editor/element/editor-element.js';
import type { Table } from '../../../kit/lists/index.js';
import { chooseMedia } from './pictures.js';
import { msg } from './translate.js';
import './words.js';
import { h, wp } from './wp.js';

const { useEffect, useRef } = wp.element;
const { Button, Modal } = wp.components;

interface Props {
  table?: Table;
  pasted: string;
  onChange(table?: Table): void;
  onClose(): void;
}

const pickFile: PickFile = (kind) =>
  new Promise((resolve) =>
    chooseMedia(
      msg('A picture or a sound clip'),
      [kind === 'clip' ? 'audio' : 'image'],
      ({ url, sizes, alt, title }) =>
        resolve({ src: sizes?.medium?.url ?? url, alt: alt || title }),
    ),
  );

/** Every change goes straight to the block, so closing the dialog loses nothing. */
export function ListDialog({ table, pasted, onChange, onClose }: Props): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const editor = document.createElement('lian-lian-kan-editor');
    editor.pickFile = pickFile;
    editor.listKeeper = { table, pasted, keep: onChange };
    editor.append(Object.assign(document.createElement('textarea'), { value: '{}' }));
    place.current!.replaceChildren(editor);
  }, []);
  return h(
    Modal,
    // The media library opens outside the dialog.
    {
      title: msg('Your list'),
      className: 'llk-list',
      shouldCloseOnClickOutside: false,
      onRequestClose: onClose,
    },
    h('div', { ref: place }),
    h(Button, { variant: 'primary', onClick: onClose }, msg('Done')),
  );
}
