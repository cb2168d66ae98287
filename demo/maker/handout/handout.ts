// The list on paper, with the game's QR code.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Face, TileEntry } from '../../../kit/lists/index.js';
import { titleOf, type MadeGame } from '../../published/game.js';
import { languageOf, textsFor } from '../../published/texts.js';
import type { Design } from '../design/design.js';
import { toMadeGame } from '../design/to-settings.js';
import { fitsQrCode, linkTo, qrCode } from '../exporters/link.js';
import { msg } from '../../../kit/language/index.js';
import { readAddress, recallTypedSite, siteFrom } from '../publish/address.js';

/** A longer list is set in two columns. */
const ONE_COLUMN = 12;

function side(face: Face): TemplateResult {
  if (typeof face === 'string') return html`<span dir="auto">${face}</span>`;
  if ('src' in face) return html`<span><img src=${face.src} alt=${face.alt ?? ''} /></span>`;
  return html`<span dir="auto">${face.text} <small>${face.note}</small></span>`;
}

const row = (entry: TileEntry): TemplateResult => html`<li>${[entry].flat().map(side)}</li>`;

/** A useless code is marked on the sheet too, so that it is seen before paper is spent. */
function sheet(game: MadeGame, warning: string, qr?: string): TemplateResult {
  const { scanToPlay } = textsFor(game.settings);
  const code = html`<figure>
    <img src=${qr ?? ''} alt="" />
    <figcaption>${scanToPlay}</figcaption>
  </figure>`;
  return html`<header>
      <h1 dir="auto">${titleOf(game)}</h1>
      ${qr ? code : nothing}
    </header>
    ${qr && warning ? html`<p>${warning}</p>` : nothing}
    <ol class=${game.tiles.length > ONE_COLUMN ? 'long' : ''}>
      ${game.tiles.map(row)}
    </ol>`;
}

/** Why the sheet will have no code that others can use, if it will not. */
function warningFor(isPublic: boolean, qr?: string): string {
  if (!qr) return msg('This game is too large for a QR code, so the list is printed without one.');
  return isPublic
    ? ''
    : msg(
        'Nobody else can open this QR code. Give the address of the maker’s site under “Get a link”, and print again.',
      );
}

/** Resolves to a warning, if there is one. */
export async function printList(design: Design): Promise<string> {
  const [game, site] = [toMadeGame(design), siteFrom(recallTypedSite())];
  const own = linkTo(game, site.address);
  const isOwnGood = site.isPublic && !!own && fitsQrCode(own);
  const hosted = isOwnGood ? undefined : readAddress(design.hostedAt ?? '');
  const link = hosted ?? own;
  const qr = link && qrCode(link)?.picture;
  const paper = document.createElement('div');
  Object.assign(paper, { className: 'handout', lang: languageOf(game.settings) });
  const warning = warningFor(site.isPublic || !!hosted, qr);
  render(sheet(game, warning, qr), paper);
  document.querySelector('.handout')?.remove();
  document.body.append(paper);
  const { classList } = document.documentElement;
  classList.add('printing');
  await Promise.allSettled([...paper.querySelectorAll('img')].map((image) => image.decode()));
  print();
  // Some browsers print only later, so the sheet stays until the owner is back at work.
  for (const type of ['pointerdown', 'input']) {
    addEventListener(type, () => classList.remove('printing'), { once: true });
  }
  return warning;
}
