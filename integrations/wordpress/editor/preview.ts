import { withSettings } from '../../shared/fields.js';
import { createPreview } from '../../shared/preview.js';

const { createElement: h, useEffect, useRef } = window.wp.element;

/** The game as visitors get it. `onErrors` gets its messages, by attribute. */
export function Preview({ settings, onErrors }) {
  const container = useRef();
  const show = useRef();
  useEffect(() => {
    show.current ??= createPreview(container.current, onErrors);
    // Trying the game out must not write to the save that the published page reads.
    show.current(withSettings(settings, { 'storage-key': '' }));
  }, [JSON.stringify(settings)]);
  return h('div', { ref: container, lang: window.lianLianKanSite.language });
}
