// A game as a file of its own: to share, or to put on a web host, where it gets a link.
import { html, nothing, type TemplateResult } from 'lit';
import { msg, weave } from '../../../kit/language/index.js';
import { gameFile, siteZip } from '../exporters/index.js';
import { icon } from '../../../editor/ui/icons.js';
import { readAddress } from './address.js';
import { downloadButton } from './download-button.js';
import { download } from './hand-over.js';
import { addressField, frameBox, type Step } from './pieces.js';
import type { Publisher } from './publisher.js';

const NETLIFY_DROP = 'app.netlify.com/drop';

export const hostedAddress = ({ design }: Publisher): string | undefined =>
  readAddress(design.hostedAt ?? '');

/** The share sheet with the file, where there is one, and the file itself. */
export function fileButtons({ game }: Publisher): TemplateResult {
  const fileOf = ({ name, type, content }: ReturnType<typeof gameFile>): File =>
    new File([content as BlobPart], name, { type });
  const sample = fileOf({ name: 'game.html', type: 'text/html', content: '' });
  const canShare = navigator.canShare?.({ files: [sample] });
  // A browser may refuse at the last moment, and the owner then still gets the file.
  const share = (): unknown =>
    navigator
      .share({ files: [fileOf(gameFile(game))] })
      .catch(({ name }) => name === 'AbortError' || download(gameFile(game)));
  const shareButton = html`<button type="button" class="button primary" @click=${share}>
    ${icon('upload')}${msg('Share the game')}
  </button>`;
  return html`<div class="actions">
    ${canShare ? shareButton : nothing}
    ${downloadButton({ action: msg('Download the file'), make: () => gameFile(game), isSecondary: canShare })}
  </div>`;
}

export function hostingSteps(publisher: Publisher): Step[] {
  const { game, design, note } = publisher;
  const link = html`<a href="https://${NETLIFY_DROP}" target="_blank" rel="noreferrer"
    >${NETLIFY_DROP}</a
  >`;
  return [
    [
      msg('Download the game as a small site, and keep it zipped.'),
      downloadButton({
        action: msg('Download the site'),
        make: () => siteZip(game),
        isSecondary: true,
      }),
    ],
    [
      weave(
        msg(
          'Open {link}, sign in with a free account, and drop the zip on the page. Any other web host will do too: unpack the zip there.',
        ),
        { link },
      ),
    ],
    [
      msg(
        'Copy the address that the host shows, give it here, and try it. After a change, upload the new zip to the same site.',
      ),
      addressField({
        id: 'file-address',
        label: msg('Where did you put it?'),
        sample: 'my-game.netlify.app',
        typed: design.hostedAt ?? '',
        onInput: (hostedAt) => note({ hostedAt }),
      }),
    ],
  ];
}

export function hostedFrame(publisher: Publisher): unknown {
  const address = hostedAddress(publisher);
  return address ? frameBox(publisher, address) : nothing;
}
