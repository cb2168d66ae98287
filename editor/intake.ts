// Which part of the form takes the files that the owner brings.
import type { LitElement } from 'lit';
import type { Kind } from './design/design.js';
import { isPicture } from './media/pictures.js';

const LIST_FILE = /\.(csv|tsv|txt|md|xlsx?|ods|docx?)$/i;

/** The kind of game that these files are for. A lesson takes pictures too. */
export function kindFor(files: File[], chosen: Kind): 'pictures' | 'lesson' {
  const hasList = files.some(({ name }) => LIST_FILE.test(name));
  const arePictures =
    chosen !== 'lesson' && (files.some(isPicture) || (chosen === 'pictures' && !hasList));
  return arePictures ? 'pictures' : 'lesson';
}

/** The part with this tag, once it is loaded and drawn. */
export async function partIn<Part extends LitElement>(
  holder: LitElement,
  name: string,
): Promise<Part> {
  await holder.updateComplete;
  await customElements.whenDefined(name);
  const part = holder.renderRoot.querySelector<Part>(name)!;
  await part.updateComplete;
  return part;
}
