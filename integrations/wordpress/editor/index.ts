import type { ReactNode } from 'react';
import {
  checkIn,
  failedPicture,
  fieldsIn,
  groupsOf,
  withSettings,
  type Field,
  type Settings,
} from '../../../kit/settings/index.js';
import { ColourPanel } from './colours.js';
import { FieldControl } from './field.js';
import { ListField } from './list-field.js';
import { LogoPicker, PicturePicker, usePictures, type Picture } from './pictures.js';
import { Preview } from './preview.js';
import { decode, encode, fromStored, toStored } from './stored-text.js';
import { msg } from './translate.js';
import { h, wp, type BlockAttributes, type EditProps } from './wp.js';

const GROUPS = groupsOf(fieldsIn(msg));

/** In WordPress, `logo` is an ID in the media library, or else an address. */
const isMediaId = (logo = ''): boolean => /^\d+$/.test(logo);

/** The settings with the media library's IDs turned into addresses, as the server will do. */
function withMedia(settings: Settings, pictures: Picture[] = [], logo?: Picture): Settings {
  const tiles = pictures.map(({ src, alt }) => ({ src, alt }));
  return withSettings(settings, {
    ...(tiles.length > 0 && { tiles: JSON.stringify(tiles) }),
    ...(isMediaId(settings.logo) && {
      logo: logo?.src,
      'logo-alt': settings['logo-alt'] ?? logo?.alt,
    }),
  });
}

/** The kit's messages by setting, and one for a picture that the preview could not load. */
function useErrors(settings: Settings) {
  const [failed, onFailedPicture] = wp.element.useState('');
  const problems = wp.element.useMemo(() => checkIn(settings, msg), [JSON.stringify(settings)]);
  const errors = Object.fromEntries(problems.map(({ name, message }) => [name, message]));
  if (failed && !errors.tiles && settings.tiles?.includes(failed))
    errors.tiles = failedPicture(failed, msg);
  return { errors, onFailedPicture };
}

function Edit({ attributes, clientId, setAttributes }: EditProps): ReactNode {
  const settings = fromStored(attributes.settings);
  const pictures = usePictures(attributes.pictures);
  const logo = usePictures(isMediaId(settings.logo) ? [Number(settings.logo)] : [])?.[0];
  const shown = withMedia(settings, pictures, logo);
  const { errors, onFailedPicture } = useErrors(shown);
  const registry = wp.data.useRegistry();

  function change(changes: Partial<Settings>, others?: Partial<BlockAttributes>): void {
    // "Reset all" changes several colours before the next render, so this reads the store.
    const latest = registry.select('core/block-editor').getBlockAttributes(clientId).settings;
    setAttributes({ settings: toStored(withSettings(fromStored(latest), changes)), ...others });
  }

  function tilesControls(field: Field): ReactNode[] {
    const ids = pictures?.map(({ id }) => id) ?? attributes.pictures;
    // Pictures replace the list.
    return [
      h(PicturePicker, {
        key: 'pictures',
        ids,
        onChange: (chosen) => setAttributes({ pictures: chosen }),
      }),
      ids.length === 0 &&
        h(ListField, {
          key: 'list',
          field,
          tiles: settings.tiles,
          list: decode(attributes.list),
          error: errors.tiles,
          onChange: (tiles, list) => change({ tiles }, { list: encode(list) }),
        }),
    ];
  }

  function controlsOf(field: Field): ReactNode {
    const { name } = field;
    const onChange = (value: string): void => change({ [name]: value });
    if (name === 'tiles') return tilesControls(field);
    if (name === 'logo') return h(LogoPicker, { key: name, src: shown.logo, onChange });
    return h(FieldControl, {
      key: name,
      field,
      value: settings[name],
      error: errors[name],
      onChange,
    });
  }

  const panels = GROUPS.map(({ title, fields }, index) =>
    fields[0].type === 'colour'
      ? h(ColourPanel, { key: title, title, fields, settings, errors, onChange: change })
      : h(
          wp.components.PanelBody,
          { key: title, title, initialOpen: index === 0 },
          fields.flatMap(controlsOf),
        ),
  );
  return h(
    'div',
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, panels),
    h(Preview, { settings: shown, onFailedPicture }),
  );
}

wp.blocks.registerBlockType('lian-lian-kan/game', { edit: Edit, save: () => null });
