import type { ReactNode } from 'react';
import { withSettings, type Settings } from '../../../kit/settings/index.js';
import { createPreview } from './live-game.js';
import { h, site, wp } from './wp.js';

const { useEffect, useRef } = wp.element;

/** The game as visitors get it. */
export function Preview(props: {
  settings: Settings;
  onFailedPicture(address: string): void;
}): ReactNode {
  const { settings, onFailedPicture } = props;
  const container = useRef<HTMLDivElement>(null);
  const show = useRef<(settings: Settings) => void>(null);
  useEffect(() => {
    show.current ??= createPreview(container.current!, onFailedPicture);
    // Trying the game out must not write to the save that the published page reads.
    show.current(withSettings(settings, { 'storage-key': '' }));
  }, [JSON.stringify(settings)]);
  return h('div', { ref: container, lang: site.language });
}
