import { html, nothing, type TemplateResult } from 'lit';
import { fileName, fitsQrCode, linkTo, qrCode, type QrCode } from '../exporters/index.js';
import { msg } from '../../../kit/language/index.js';
import { isLesson } from '../../published/game.js';
import { icon } from '../../../editor/ui/icons.js';
import { modal } from '../../../editor/ui/modal.js';
import type { Finding } from './checks.js';
import { findingList } from './findings.js';
import { fileButtons, hostedAddress, hostingSteps } from './hosting.js';
import { frameBox, framesForget, linkBox, siteQuestion, stepList } from './pieces.js';
import type { Publisher } from './publisher.js';

/** Some chats and learning platforms take no longer address. */
const SAFE_LENGTH = 2000;

function tooLarge({ game, site }: Publisher): TemplateResult {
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
    ${findingList(fitsWithoutLogo ? [logo] : [])}`;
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

function codesOf(publisher: Publisher, link: string): TemplateResult {
  const qr = qrCode(link);
  return html`${qr ? qrPanel(publisher, qr) : nothing}
    <section>
      <h3>${msg('In a page')}</h3>
      <p class="help">
        ${msg('For a site or a course that takes frames, but no scripts.')}
        ${isLesson(publisher.game) ? framesForget() : ''}
      </p>
      ${frameBox(publisher, link, true)}
    </section>`;
}

/** What works for any game, from any computer. */
function asFile(publisher: Publisher): TemplateResult {
  const address = hostedAddress(publisher);
  return html`<section>
      <h3>${msg('Send it as a file')}</h3>
      <p class="help">
        ${msg('It plays offline, in the browser of a computer or an Android phone. An iPhone or iPad only shows a preview of a file, and needs a link.')}
      </p>
      ${fileButtons(publisher)}
    </section>
    <section>
      <h3>${msg('Or put it online, for a link and a QR code')}</h3>
      ${stepList(hostingSteps(publisher))} ${address ? linkBox(address) : nothing}
    </section>
    ${address ? codesOf(publisher, address) : nothing}`;
}

export function linkPanel(publisher: Publisher): TemplateResult {
  const { game, site } = publisher;
  const link = linkTo(game, site.address);
  if (!link) return html`${tooLarge(publisher)} ${asFile(publisher)}`;
  const hasQr = fitsQrCode(link);
  const needsFile = !site.isPublic || !hasQr;
  const own = html`${linkBox(link)}
    <p class="help">
      ${msg('The whole game is in the link, and no server keeps it. After a change, send the new link.')}
      ${link.length > SAFE_LENGTH ? msg('This link is long, and some apps may cut it short.') : ''}
      ${hasQr ? '' : msg('It is too long for a QR code.')}
    </p>
    ${site.isThisComputer ? nothing : codesOf(publisher, link)}`;
  // The address of the hosted file takes the place of a link that falls short.
  return html`${siteQuestion(publisher)} ${needsFile && hostedAddress(publisher) ? nothing : own}
  ${needsFile ? asFile(publisher) : nothing}`;
}
