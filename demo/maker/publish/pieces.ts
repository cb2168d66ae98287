// The things to copy or download, which several dialogs offer.
import { html, nothing, type TemplateResult } from 'lit';
import {
  embedCode,
  frameCode,
  linkTo,
  lmsPackage,
  scriptFile,
  shortCode,
  wordpressShortcode,
} from '../exporters/index.js';
import { msg } from '../../../kit/language/index.js';
import { isLesson } from '../../published/game.js';
import { valueOf } from '../../../editor/ui/controls.js';
import { icon } from '../../../editor/ui/icons.js';
import { readAddress } from './address.js';
import { codeBox, type Code } from './code-box.js';
import { downloadButton } from './download-button.js';
import type { Publisher } from './publisher.js';

/** A sentence, and the control that it speaks of. */
export type Step = [text: unknown, control?: unknown];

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

interface AddressField {
  id: string;
  label: string;
  sample: string;
  typed: string;
  onInput(typed: string): void;
}

export function addressField({ id, label, sample, typed, onInput }: AddressField): TemplateResult {
  const isBad = !!typed.trim() && !readAddress(typed);
  return html`<div>
    <label for=${id}>${label}</label>
    <input
      id=${id}
      inputmode="url"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${sample}
      aria-invalid=${isBad}
      aria-describedby="${id}-error"
      .value=${typed}
      @input=${(event: Event) => onInput(valueOf(event))}
    />
    <p id="${id}-error" class="error" aria-live="polite">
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
    ${addressField({ id: 'site-address', label: msg('Address of the maker’s site'), sample: 'example.com/maker', typed: publisher.answers.site, onInput: (site) => publisher.answer({ site }) })}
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

/** Safari clears what a frame from another site has stored, so a lesson is better opened by its link. */
export function linkForLesson({ game, site }: Publisher): unknown {
  const link = site.isPublic && linkTo(game, site.address);
  if (!isLesson(game) || !game.settings['storage-key']) return nothing;
  return html`<div class="callout">
    <p>${framesForget()}</p>
    ${link ? linkBox(link) : nothing}
  </div>`;
}

export const framesForget = (): string =>
  msg(
    'On an iPad or a Mac, a lesson in a frame can lose its progress. Give your pupils the link itself.',
  );
