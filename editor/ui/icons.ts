import { html, type TemplateResult } from 'lit';

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  redo: 'm15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  open: 'M3 6h6l2 2h10v11H3z',
  close: 'M6 6l12 12M18 6 6 18',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  upload: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  school: 'm2 9 10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5',
  phone: 'M7 3h10v18H7zM11 18h2',
  desktop: 'M3 5h18v11H3zM8 20h8m-4-4v4',
  picture: 'M4 5h16v14H4zm0 11 5-5 5 5 2-2 4 4M15 9h.01',
  sound: 'M4 9v6h4l5 4V5L8 9zm13 0a4 4 0 0 1 0 6',
  crop: 'M7 3v14h14M3 7h14v14',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  plus: 'M12 5v14M5 12h14',
  edit: 'm4 20 1-5L16 4l4 4L9 19z',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  site: 'M3 5h18v14H3zM3 9h18M7 13h6',
  enlarge: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  warning: 'M12 4 2.5 20h19zm0 6v4m0 3h.01',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  play: 'M7 4v16l13-8z',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
