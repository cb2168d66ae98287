import { PATHS, VIEW_BOX } from './art.generated.js';
import { GROUPS, SINGLES } from './names.js';

export interface Drawing {
  name: string;
  viewBox: string;
  /** Bottom first. */
  paths: [fill: string, d: string][];
}

const drawing = (name: string): Drawing => ({ name, viewBox: VIEW_BOX, paths: PATHS[name] });

/** The 36 kinds. */
export const faces: (Drawing | Drawing[])[] = [
  ...SINGLES.map(drawing),
  ...GROUPS.map((names) => names.map(drawing)),
];
