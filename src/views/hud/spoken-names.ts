import { html } from 'lit';
import type { TileFace } from '../../tiles/face.js';

// A face's name goes through a translated sentence between marks from Unicode's private use area,
// so that it can be given its own language when the sentence is shown.

const MARK = '\ue000';

export function marked(name: string, { lang }: TileFace): string {
  return lang ? `${MARK}${lang}${MARK}${name}${MARK}` : name;
}

/** The sentence, with each marked name in an element of its language. */
export function withLanguages(sentence: string): unknown[] {
  return sentence.split(MARK).flatMap((piece, at, pieces) => {
    if (at % 3 === 1) return [];
    return at % 3 === 0 ? piece : html`<bdi lang=${pieces[at - 1]} .textContent=${piece}></bdi>`;
  });
}
