import { FIELD_GROUPS, withSettings } from '../../shared/fields.js';
import { ColourPanel } from './colours.js';
import { Field } from './field.js';
import { PicturePicker, usePictureTiles } from './pictures.js';
import { Preview } from './preview.js';
import { fromStored, toStored } from './stored-text.js';

const { createElement: h, useState } = window.wp.element;
const { InspectorControls, useBlockProps } = window.wp.blockEditor;
const { PanelBody } = window.wp.components;
const { useRegistry } = window.wp.data;

function Edit({ attributes: { settings: stored, pictures }, clientId, setAttributes }) {
  const settings = fromStored(stored);
  const pictureTiles = usePictureTiles(pictures);
  const [errors, setErrors] = useState({});
  const registry = useRegistry();

  function change(name, value) {
    // "Reset all" changes several colours before the next render, so this reads the store.
    const latest = registry.select('core/block-editor').getBlockAttributes(clientId).settings;
    setAttributes({ settings: toStored(withSettings(fromStored(latest), { [name]: value })) });
  }

  function controlsOf(field) {
    const { name } = field;
    const control = h(Field, {
      key: name,
      field,
      value: settings[name],
      error: errors[name],
      onChange: (value) => change(name, value),
    });
    if (name !== 'tiles') return control;
    const onChange = (ids) => setAttributes({ pictures: ids });
    // Pictures replace the typed list.
    return [
      h(PicturePicker, { key: 'pictures', ids: pictures, onChange }),
      pictures.length === 0 && control,
    ];
  }

  const panels = FIELD_GROUPS.map(({ title, fields }, index) =>
    fields[0].isColour
      ? h(ColourPanel, { key: title, title, fields, settings, errors, onChange: change })
      : h(PanelBody, { key: title, title, initialOpen: index === 0 }, fields.flatMap(controlsOf)),
  );
  return h(
    'div',
    useBlockProps(),
    h(InspectorControls, null, panels),
    h(Preview, {
      settings: pictureTiles ? { ...settings, tiles: pictureTiles } : settings,
      onErrors: setErrors,
    }),
  );
}

window.wp.blocks.registerBlockType('lian-lian-kan/game', { edit: Edit, save: () => null });
