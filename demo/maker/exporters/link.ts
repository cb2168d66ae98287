import { encode } from 'uqr';
import { titleOf, type MadeGame } from '../../published/game.js';
import { writeHash } from '../../published/link.js';
import { attribute } from '../../published/markup.js';
import { memo } from '../../../editor/memo.js';

/** The most that any QR code holds, and the most that a phone reads from across a room. */
const QR_LENGTHS = { most: 2953, easy: 1273 };
const PIXELS_A_MODULE = 8;

export interface QrCode {
  /** A PNG, as a data: address. */
  picture: string;
  isDense: boolean;
}

const hashOf = memo(writeHash);

/** The link to the game on the site at this address, unless the game is too large for a link. */
export function linkTo(game: MadeGame, site: string): string | undefined {
  const hash = hashOf(game);
  return hash && `${site}play.html${hash}`;
}

/** An `<iframe>` of the game at this address. */
export function frameCode(game: MadeGame, address: string): string {
  const attributes = Object.entries({
    src: address,
    title: titleOf(game),
    width: '100%',
    height: '640',
    style: 'border:0',
    allow: 'fullscreen; clipboard-write; autoplay',
  });
  return `<iframe ${attributes.map((pair) => attribute(...pair)).join(' ')}></iframe>`;
}

export const fitsQrCode = (link: string): boolean => link.length <= QR_LENGTHS.most;

/** The link as a QR code, unless it is too long for one. */
export function qrCode(link: string): QrCode | undefined {
  if (!fitsQrCode(link)) return undefined;
  const { size, data } = encode(link, { ecc: 'L', border: 4 });
  const side = size * PIXELS_A_MODULE;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d')!;
  context.scale(PIXELS_A_MODULE, PIXELS_A_MODULE);
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      context.fillStyle = isDark ? '#000' : '#fff';
      context.fillRect(x, y, 1, 1);
    }
  }
  return { picture: canvas.toDataURL(), isDense: link.length > QR_LENGTHS.easy };
}
