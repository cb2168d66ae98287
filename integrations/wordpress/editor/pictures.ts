const { createElement: h } = window.wp.element;
const { MediaUpload, MediaUploadCheck } = window.wp.blockEditor;
const { Button, Flex } = window.wp.components;
const { useSelect } = window.wp.data;
const { decodeEntities } = window.wp.htmlEntities;

function toTile({ alt_text, media_details, source_url }) {
  return {
    src: media_details.sizes?.medium?.source_url ?? source_url,
    alt: decodeEntities(alt_text),
  };
}

/** The `tiles` attribute for these IDs in the media library; empty until they have loaded. */
export function usePictureTiles(ids) {
  return useSelect(
    (select) => {
      if (ids.length === 0) return '';
      // The default context, `edit`, would hide other people's uploads from an Author.
      const query = { include: ids, orderby: 'include', per_page: -1, context: 'view' };
      const media = select('core').getEntityRecords('postType', 'attachment', query);
      return media?.length ? JSON.stringify(media.map(toTile)) : '';
    },
    [ids],
  );
}

export function PicturePicker({ ids, onChange }) {
  const hasPictures = ids.length > 0;
  const picker = h(MediaUpload, {
    title: 'Pictures for the tiles',
    allowedTypes: ['image'],
    multiple: 'add',
    value: ids,
    onSelect: (media) => onChange(media.map(({ id }) => id)),
    render: ({ open }) =>
      h(
        Button,
        { variant: 'secondary', onClick: open },
        hasPictures ? `Change pictures (${ids.length})` : 'Choose pictures',
      ),
  });
  const remove = h(Button, { variant: 'tertiary', onClick: () => onChange([]) }, 'Remove');
  return h(
    Flex,
    { justify: 'flex-start', style: { marginBottom: 16 } },
    h(MediaUploadCheck, null, picker),
    hasPictures && remove,
  );
}
