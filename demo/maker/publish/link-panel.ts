import { html, nothing, type TemplateResult } from 'lit';
import { fileName, linkTo, qrCode, type QrCode } from '../exporters/index.js';
import { msg } from '../../../kit/language/index.js';
import { icon } from '../ui/icons.js';
import { modal } from '../ui/modal.js';
import type { Finding } from './checks.js';
import { findingList } from './findings.js';
import { frameBox, hostingSteps, linkBox, siteQuestion, stepList } from './pieces.js';
import type { Publisher } from './publisher.js';

/** Some chats and learning platforms take no longer address. */
const SAFE_LENGTH = 2000;

function tooLarge(publisher: Publisher): TemplateResult {
  const { game, site } = publisher;
  const fitsWithoutLogo = linkTo(
    { ...game, settings: { ...game.settings, logo: '' } },
    site.address,
  );
  const logo: Finding = {
    message: msg('Without its logo, it would fit.'),
    place: { field: 'logo' },
  };
  return html`<p>
      ${msg('This game is too large for a link, which has no room for photos, clips or the longest lists. As a file on a web host, it gets an address that works just as well.')}
    </p>
    ${findingList(fitsWithoutLogo ? [logo] : [])}
    ${stepList([
      ...hostingSteps(publisher),
      [msg('Send that address to your players. Or send them the file itself: it plays offline.')],
    ])}`;
}

function qrPanel({ game, answers, answer }: Publisher, { picture, isDense }: QrCode): unknown {
  const image = html`<img class="qr" src=${picture} alt=${msg('QR code of the link')} />`;
  const close = (): void => answer({ isQrLarge: false });
  return html`<section class="scan">
    ${image}
    <div>
      <h3>${msg('QR code')}</h3>
      <p class="help">
        ${
          isDense
            ? msg(
                'This one is dense, so players must scan it from close by. A shorter list with no pictures gives one that works across a room.',
              )
            : msg('Put it on the projector or on a handout, and players scan it with their camera.')
        }
      </p>
      <div class="actions">
        <button type="button" class="button" @click=${() => answer({ isQrLarge: true })}>
          ${icon('enlarge')}${msg('Show it large')}
        </button>
        <a class="button" href=${picture} download=${fileName(game, '-qr.png')}>
          ${icon('download')}${msg('Save the picture')}</a
        >
      </div>
    </div>
    ${answers.isQrLarge ? modal(msg('Scan to play'), image, close) : nothing}
  </section>`;
}

export function linkPanel(publisher: Publisher): TemplateResult {
  const link = linkTo(publisher.game, publisher.site.address);
  if (!link) return tooLarge(publisher);
  const qr = qrCode(link);
  return html`${siteQuestion(publisher)} ${linkBox(link)}
    <p class="help">
      ${msg('The whole game is in the link, and no server keeps it. After a change, send the new link.')}
      ${link.length > SAFE_LENGTH ? msg('This link is long, and some apps may cut it short.') : ''}
      ${qr ? '' : msg('It is too long for a QR code.')}
    </p>
    ${qr ? qrPanel(publisher, qr) : nothing}
    <section>
      <h3>${msg('In a page')}</h3>
      <p class="help">${msg('For a site or a course that takes frames, but no scripts.')}</p>
      ${frameBox(publisher, link, true)}
    </section>`;
}
