import { hexOf, isLight } from '../../kit/settings/index.js';

const darkness = new Map<string, boolean>();

/** A computed colour may be in any notation, and a canvas reads them all. */
function isLightColour(colour: string): boolean {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return isLight(hexOf(context.getImageData(0, 0, 1, 1).data.slice(0, 3).join())!);
}

/** By its text, since an admin page's theme need not be the device's. */
export function isOnDarkPage(element: Element): boolean {
  const { color } = getComputedStyle(element);
  if (!darkness.has(color)) darkness.set(color, isLightColour(color));
  return darkness.get(color)!;
}

export function languageAt(element: Element): string {
  const { host } = element.getRootNode() as ShadowRoot;
  const own = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  return own ?? (host instanceof Element ? languageAt(host) : 'en');
}
