const { createElement: h } = window.wp.element;
const { PanelColorSettings } = window.wp.blockEditor;
const { Notice } = window.wp.components;

/** The editor's own colour controls. `onChange` gets a setting's name and its value. */
export function ColourPanel({ title, fields, settings, errors, onChange }) {
  const colorSettings = fields.map(({ name, label }) => ({
    label,
    value: settings[name],
    clearable: true,
    onChange: (value) => onChange(name, value),
  }));
  // A theme's palette can offer colours that are not hex.
  const notices = fields
    .filter(({ name }) => errors[name])
    .map(({ name }) =>
      h(Notice, { key: name, status: 'error', isDismissible: false }, errors[name]),
    );
  return h(
    PanelColorSettings,
    { title, colorSettings, disableCustomColors: false, __experimentalIsRenderedInSidebar: true },
    notices.length > 0 && h('div', { style: { gridColumn: '1 / -1' } }, notices),
  );
}
