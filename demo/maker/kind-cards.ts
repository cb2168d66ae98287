import { html, type TemplateResult } from 'lit';
import { KIND_NAMES, KINDS, type Kind } from './design/design.js';
import { samplePicture } from './design/samples.js';

const picture = (path: string): TemplateResult => html`<img src=${samplePicture(path)} alt="" />`;

const CARDS: Record<Kind, { text: string; tiles: TemplateResult[] }> = {
  classic: {
    text: 'Fruit, pets or mahjong',
    tiles: ['grapes', 'strawberry'].map((name) => picture(`pictures/${name}`)),
  },
  pictures: {
    text: 'Your photos or products',
    tiles: ['mug', 'plant'].map((name) => picture(`products/${name}`)),
  },
  lesson: {
    text: 'From your word list',
    tiles: [picture('pictures/cat'), html`<span lang="zh">猫</span>`],
  },
};

export function kindCards(chosen: Kind, choose: (kind: Kind) => void): TemplateResult {
  return html`<div class="kinds" role="group" aria-label="What to make">
    ${KINDS.map(
      (kind) =>
        html`<div class="card ${kind}">
          <span class="sample" aria-hidden="true">${CARDS[kind].tiles}</span>
          <button
            type="button"
            aria-pressed=${kind === chosen}
            aria-describedby="${kind}-text"
            @click=${() => choose(kind)}
          >
            ${KIND_NAMES[kind]}
          </button>
          <span id="${kind}-text" class="help">${CARDS[kind].text}</span>
        </div>`,
    )}
  </div>`;
}
