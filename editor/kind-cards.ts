import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { kindName, KINDS, type Kind } from './design/design.js';
import { sampleSvg } from './design/samples.js';
import { msg } from '../kit/language/index.js';

/** Drawn in place, since a page's content policy may refuse a data: address. */
const picture = (path: string): TemplateResult => html`<span>${unsafeHTML(sampleSvg(path))}</span>`;

const TILES: Record<Kind, TemplateResult[]> = {
  classic: ['grapes', 'strawberry'].map((name) => picture(`pictures/${name}`)),
  pictures: ['mug', 'plant'].map((name) => picture(`products/${name}`)),
  lesson: [picture('pictures/cat'), html`<span lang="zh">猫</span>`],
};

/** For the tile sets that are no fruit. */
const SET_SIGNS = new Map([
  ['mahjong', ['中', '發']],
  ['crystals', ['💎', '💜']],
  ['pets', ['🐱', '🐸']],
]);

/** Two tiles that stand for this kind of game. */
export const sampleTiles = (kind: Kind, tileSet = ''): TemplateResult[] =>
  (kind === 'classic' && SET_SIGNS.get(tileSet)?.map((sign) => html`<span>${sign}</span>`)) ||
  TILES[kind];

export function kindCards(chosen: Kind, choose: (kind: Kind) => void): TemplateResult {
  const texts: Record<Kind, string> = {
    classic: msg('Fruit, pets or mahjong'),
    pictures: msg('Your photos or products'),
    lesson: msg('From your word list'),
  };
  return html`<div class="kinds" role="group" aria-label=${msg('What to make')}>
    ${KINDS.map(
      (kind) =>
        html`<div
          class="card ${kind === chosen ? 'chosen' : ''}"
          @drop=${(event: DragEvent) => event.dataTransfer?.files.length && choose(kind)}
        >
          <span class="sample ${kind}" aria-hidden="true">${TILES[kind]}</span>
          <button
            type="button"
            aria-pressed=${kind === chosen}
            aria-describedby="${kind}-text"
            @click=${() => choose(kind)}
          >
            ${kindName(kind)}
          </button>
          <span id="${kind}-text" class="help">${texts[kind]}</span>
        </div>`,
    )}
  </div>`;
}
