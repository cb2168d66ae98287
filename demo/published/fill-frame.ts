import { addStyles } from './class/panel.js';
import { HOLDER } from './holder.js';

/** Alone in a frame, the game fills it. In a page with other content, it keeps its usual size. */
export function fillFrame(holder: HTMLElement): void {
  if (window.top === window) return;
  const hasCompany = [...document.body.querySelectorAll(':not(script, style, noscript)')]
    .filter((node) => !node.contains(holder) && !holder.contains(node))
    .some((node) => node.textContent?.trim() || node.matches('img, lian-lian-kan'));
  if (hasCompany) return;
  // The body keeps the frame's height, so that a frame which follows its content does not close up.
  for (const { style } of [document.documentElement, document.body]) {
    Object.assign(style, { height: '100vh', margin: '0', overflow: 'hidden' });
  }
  Object.assign(holder.style, { position: 'fixed', inset: '0' });
  addStyles(
    holder,
    `[${HOLDER}]{display:flex;flex-direction:column}lian-lian-kan{height:100%;min-height:0}`,
  );
}
