import { html, type TemplateResult } from 'lit';

/** Strokes on a 24-unit grid, so that no icon needs a font. */
const ICONS = {
  start: 'M8 5v14l11-7z',
  restart: 'M5 12a7.5 7.5 0 1 0 2.4-5.5L4.5 9M4.5 4v5h5',
  pause: 'M8.5 5v14M15.5 5v14',
  'give-up': 'M6 21V4h12l-3 4.5 3 4.5H6',
  exit: 'M10 4H5v16h5M15 8l4 4-4 4M19 12H9',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  shuffle: 'M3 7h3c6 0 4 10 11 10h4M3 17h3c6 0 4-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3',
  undo: 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  bomb: 'M10 22a7 7 0 1 1 .1 0M11 8V6h3v3M13 6q2-6 7-2M7 14q1-2 3-2',
  freeze: 'M12 2v20M3.5 7l17 10M3.5 17l17-10M9 4l3 2.5L15 4M9 20l3-2.5 3 2.5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.1',
  close: 'M6 6l12 12M18 6 6 18',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  reward: 'M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C5 8 7 0 12 8c5-8 7 0 0 0',
  clock: 'M12 3a9 9 0 1 0 .1 0M12 7v5l3 3',
  back: 'M14 5l-7 7 7 7',
  lock: 'M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3',
  flame: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 1 2 1 2 2 2 0-4 0-6 2-9z',
  speech: 'M4 5h16v11h-8l-5 4v-4H4zM8 9h8M8 12h5',
  gravity: 'M8 2h8v8H8zM12 14v8M8 18l4 4 4-4',
  combo: 'M13 2 5 14h6l-1 8 9-13h-7z',
  star: 'm12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-3-5.6 3 1.1-6.2L3 9.6l6.2-.9z',
};

export type IconName = keyof typeof ICONS;

export function strokes(path: string, className = ''): TemplateResult {
  return html`<svg class="icon ${className}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path}></path>
  </svg>`;
}

export function icon(name: IconName, className?: string): TemplateResult {
  return strokes(ICONS[name], className);
}
