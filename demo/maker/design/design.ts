import type { Design as FormDesign } from '../../../editor/design/design.js';

export { isOn, kindName, KINDS, MAX_PHOTOS } from '../../../editor/design/design.js';
export type { Kind, Photo } from '../../../editor/design/design.js';

/** What the form sets, and what only a game that the maker publishes has. */
export interface Design extends FormDesign {
  id: string;
  passMark: string;
  /** Whether players' progress is kept. Without it, `remembers` in to-settings.ts decides. */
  remembers?: boolean;
  /** Whether a lesson's last screen has "Hand in". It has, unless this is false. */
  handIn?: boolean;
  /** Where the owner has put the game's file, as typed. */
  hostedAt?: string;
  /** The pictures' names that the owner has agreed to publish. */
  approvedNames?: string[];
}

/** A picture's name comes from its file, and may be a person's. */
export const unapprovedNames = ({ photos, approvedNames = [] }: Design): string[] =>
  photos.map(({ name }) => name).filter((name) => name.trim() && !approvedNames.includes(name));

export const DEFAULT_PASS_MARK = 80;

/** The pass mark as a percentage, or `undefined` if it is none. */
export function readPassMark(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace('%', '').trim();
  if (text === '') return DEFAULT_PASS_MARK;
  return /^\d+$/.test(text) && Number(text) <= 100 ? Number(text) : undefined;
}
