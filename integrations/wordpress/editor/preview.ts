import type { ReactNode } from 'react';
import { filesFor, withSettings, type Settings } from '../../../kit/settings/index.js';
import { createPreview } from './live-game.js';
import { h, site, wp } from './wp.js';

const { useEffect, useRef } = wp.element;

/** By document, since the editor moves its blocks in and out of a frame. */
const loadingPacks = new WeakMap<Document, Map<string, Promise<unknown>>>();

/** Resolves also if the pack fails, since the game then says what it lacks. */
function loadPack(page: Document, src: string): Promise<unknown> {
  const loading = loadingPacks.get(page) ?? new Map();
  loadingPacks.set(page, loading);
  if (!loading.has(src)) {
    const script = Object.assign(page.createElement('script'), { src });
    loading.set(src, new Promise((resolve) => (script.onload = script.onerror = resolve)));
    page.head.append(script);
  }
  return loading.get(src);
}

/** The game as visitors get it. */
export function Preview(props: {
  settings: Settings;
  onFailedPicture(address: string): void;
}): ReactNode {
  const { settings, onFailedPicture } = props;
  const container = useRef<HTMLDivElement>(null);
  const show = useRef<(settings: Settings) => void>(null);
  useEffect(() => {
    let isCurrent = true;
    const page = container.current!.ownerDocument;
    const packs = filesFor(settings, site.language).flatMap((path) => site.packs[path] ?? []);
    Promise.all(packs.map((src) => loadPack(page, src))).then(() => {
      if (!isCurrent) return;
      show.current ??= createPreview(container.current!, onFailedPicture);
      // Trying the game out must not write to the save that the published page reads.
      show.current(withSettings(settings, { 'storage-key': '' }));
    });
    return () => {
      isCurrent = false;
    };
  }, [JSON.stringify(settings)]);
  return h('div', { ref: container, lang: site.language });
}
