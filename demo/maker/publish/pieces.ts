// The things to copy or download, which several dialogs offer.
import { html, nothing, type TemplateResult } from 'lit';
import {
  embedCode,
  frameCode,
  gameFile,
  lmsPackage,
  scriptFile,
  shortCode,
  wordpressShortcode,
} from '../exporters/index.js';
import { msg } from '../../../kit/language/index.js';
import { valueOf } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { readAddress } from './address.js';
import { codeBox, type Code } from './code-box.js';
import { downloadButton } from './download-button.js';
import type { Publisher } from './publisher.js';

/** A sentence, and the control that it speaks of. */
export type Step = [text: string, control?: unknown];

export function stepList(steps: Step[]): TemplateResult {
  return html`<ol class="steps">
    ${steps.map(
      ([text, control]) =>
        html`<li>
          <p>${text}</p>
          ${control}
        </li>`,
    )}
  </ol>`;
}

function addressField(publisher: Publisher, name: 'site' | 'file', label: string, sample: string) {
  const typed = publisher.answers[name];
  const isBad = !!typed.trim() && !readAddress(typed);
  return html`<div>
    <label for="${name}-address">${label}</label>
    <input
      id="${name}-address"
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${sample}
      aria-invalid=${isBad}
      aria-describedby="${name}-address-error"
      .value=${typed}
      @input=${(event: Event) => publisher.answer({ [name]: valueOf(event) })}
    />
    <p id="${name}-address-error" class="error" aria-live="polite">
      ${isBad ? msg('That is not a web address such as {0}.', [sample]) : ''}
    </p>
  </div>`;
}

/** Where the maker is not online itself, it asks for a copy that is. */
export function siteQuestion(publisher: Publisher): unknown {
  const { isHere, isPublic } = publisher.site;
  if (isHere) return nothing;
  return html`<div class="callout ${isPublic ? '' : 'caution'}">
    <p role="status">
      ${
        isPublic
          ? msg(
              'Links and short codes use the maker’s site at this address. Try one before you send it.',
            )
          : msg(
              'This maker runs on this computer only, so nobody else can open its links or short codes. Put the maker’s site online, and give its address here.',
            )
      }
    </p>
    ${addressField(publisher, 'site', msg('Address of the maker’s site'), 'example.com/maker')}
  </div>`;
}

export const embedBox = ({ game }: Publisher): TemplateResult =>
  codeBox({ label: msg('Embed code'), action: msg('Copy embed code'), text: embedCode(game) });

export function shortBox({ game, site }: Publisher, isSecondary?: boolean): TemplateResult {
  const text = shortCode(game, site.address);
  return codeBox({ label: msg('Short code'), action: msg('Copy short code'), text, isSecondary });
}

export function linkBox(link: string): TemplateResult {
  const beside = html`<a class="button" href=${link} target="_blank"
    >${icon('play')}${msg('Try it')}</a
  >`;
  return codeBox({
    label: msg('Link to the game'),
    action: msg('Copy'),
    text: link,
    rows: 1,
    beside,
  });
}

export function frameBox({ game }: Publisher, address: string, isSecondary?: boolean): unknown {
  const text = frameCode(game, address);
  return codeBox({
    label: msg('Frame code'),
    action: msg('Copy frame code'),
    text,
    rows: 2,
    isSecondary,
  });
}

export function shortcodeBox({ game }: Publisher, more?: Partial<Code>): TemplateResult {
  const text = wordpressShortcode(game);
  return codeBox({ label: msg('Shortcode'), action: msg('Copy shortcode'), text, ...more });
}

export const scriptButton = ({ game }: Publisher, isSecondary?: boolean): TemplateResult =>
  downloadButton({
    action: msg('Download as one script'),
    make: () => scriptFile(game),
    isSecondary,
  });

export const lmsButton = ({ game }: Publisher): TemplateResult =>
  downloadButton({ action: msg('Download the package'), make: () => lmsPackage(game) });

export const pluginButton = (): TemplateResult =>
  html`<div class="actions">
    <a class="button" href="lian-lian-kan-wordpress.zip" download>
      ${icon('download')}${msg('WordPress plugin')}</a
    >
  </div>`;

/** The first steps for a game that has to be on a web host as a file of its own. */
export function hostingSteps({ game }: Publisher): Step[] {
  return [
    [
      msg('Download the game as one file.'),
      downloadButton({ action: msg('Download the file'), make: () => gameFile(game) }),
    ],
    [
      msg(
        'Upload it to a web host that shows HTML files as pages, such as your school’s or company’s server, GitHub Pages or Netlify. It then has an address of its own.',
      ),
    ],
  ];
}

/** Takes the address of the hosted file, and gives a frame of it. */
export function hostedFrame(publisher: Publisher): TemplateResult {
  const address = readAddress(publisher.answers.file);
  return html`${addressField(publisher, 'file', msg('Address of the file'), 'example.com/game.html')}
  ${address ? frameBox(publisher, address) : nothing}`;
}
