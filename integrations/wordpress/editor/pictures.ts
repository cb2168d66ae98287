// Pictures from the media library: the tiles and the logo.
import type { ReactNode } from 'react';
import { msg } from './translate.js';
import { h, wp, type Attachment, type ChosenMedia } from './wp.js';

const { MediaUpload, MediaUploadCheck } = wp.blockEditor;
const { Button } = wp.components;

export interface Picture {
  id: number;
  src: string;
  alt: string;
}

function toPicture({ id, alt_text, media_details, source_url }: Attachment): Picture {
  return {
    id,
    src: media_details.sizes?.medium?.source_url ?? source_url,
    alt: wp.htmlEntities.decodeEntities(alt_text),
  };
}

/** The pictures with these IDs that have not been deleted; undefined until they have loaded. */
export function usePictures(ids: number[]): Picture[] | undefined {
  const media = wp.data.useSelect(
    (select) => {
      // The default context, `edit`, would hide other people's uploads from an Author.
      const query = { include: ids, orderby: 'include', per_page: -1, context: 'view' };
      return ids.length > 0
        ? select('core').getEntityRecords('postType', 'attachment', query)
        : null;
    },
    [ids.join()],
  );
  return ids.length > 0 ? media?.map(toPicture) : [];
}

/** Opens the media library for one file of these types. */
export function chooseMedia(
  title: string,
  type: string[],
  onChoose: (media: ChosenMedia) => void,
): void {
  const dialog = wp.media({ title, library: { type } });
  dialog.on('select', () => onChoose(dialog.state().get('selection').toJSON()[0]));
  dialog.open();
}

export function PicturePicker(props: { ids: number[]; onChange(ids: number[]): void }): ReactNode {
  const { ids, onChange } = props;
  const hasPictures = ids.length > 0;
  const picker = h(MediaUpload, {
    title: msg('Pictures for the tiles'),
    allowedTypes: ['image'],
    multiple: 'add',
    value: ids,
    onSelect: (media) => onChange(media.map(({ id }) => id)),
    render: ({ open }) =>
      h(
        Button,
        { variant: 'secondary', onClick: open },
        hasPictures ? msg('Change pictures ({0})', [ids.length]) : msg('Choose pictures'),
      ),
  });
  return h(
    'div',
    { className: 'llk-field llk-buttons' },
    h(MediaUploadCheck, null, picker),
    hasPictures && h(Button, { variant: 'tertiary', onClick: () => onChange([]) }, msg('Remove')),
  );
}

export function LogoPicker(props: { src?: string; onChange(id: string): void }): ReactNode {
  const { src, onChange } = props;
  const label = src ? msg('Change the logo') : msg('Choose a logo');
  const choose = (): void => chooseMedia(label, ['image'], ({ id }) => onChange(String(id)));
  return h(
    'div',
    { className: 'llk-field llk-buttons' },
    src && h('img', { src, alt: '', className: 'llk-thumbnail' }),
    h(MediaUploadCheck, null, h(Button, { variant: 'secondary', onClick: choose }, label)),
    src && h(Button, { variant: 'tertiary', onClick: () => onChange('') }, msg('Remove')),
  );
}
