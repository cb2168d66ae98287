// How the findings of a check are shown.
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import { unapprovedNames } from '../design/design.js';
import type { Editor } from '../editor.js';
import { icon } from '../../../editor/ui/icons.js';
import { closeModal } from '../../../editor/ui/modal.js';
import type { Finding } from './checks.js';
import { goTo, type Place } from '../../../editor/go-to.js';

function mend(place: Place): void {
  closeModal();
  void goTo(place);
}

export function findingList(findings: Finding[]): unknown {
  if (findings.length === 0) return nothing;
  return html`<ul class="findings">
    ${findings.map(
      ({ message, outcome, place, isBlocking }, index) =>
        html`<li class=${isBlocking ? 'blocking' : ''}>
          ${icon('warning')}
          <div id="finding-${index}">
            <p>${message}</p>
            ${outcome ? html`<p class="help">${outcome}</p>` : nothing}
          </div>
          <button
            type="button"
            class="button"
            aria-describedby="finding-${index}"
            @click=${() => mend(place)}
          >
            ${msg('Show me')}
          </button>
        </li>`,
    )}
  </ul>`;
}

/** The pictures' names that the owner has not been shown, with a way to drop them. */
function namesBox({ design, edit }: Editor): unknown {
  const names = unapprovedNames(design);
  if (names.length === 0) return nothing;
  const drop = (): void =>
    edit(({ photos }) => ({
      photos: photos.map((photo) => (names.includes(photo.name) ? { ...photo, name: '' } : photo)),
    }));
  return html`<div class="callout">
    <p>${msg('Everyone who gets the game can read these names of its pictures.')}</p>
    <ul class="names">
      ${names.map((name) => html`<li dir="auto">${name}</li>`)}
    </ul>
    <div class="actions">
      <button type="button" class="button" @click=${drop}>${msg('Leave the names out')}</button>
    </div>
  </div>`;
}

/** The content of the dialog that comes before an export. */
export function checkPanel(
  editor: Editor,
  findings: Finding[],
  publish: () => void,
): TemplateResult {
  const isBlocked = findings.some(({ isBlocking }) => isBlocking);
  const lead = isBlocked
    ? msg('Players would not get the game that you made, so it cannot be published yet.')
    : msg('Players may not get all that you meant.');
  const isClear = findings.length + unapprovedNames(editor.design).length === 0;
  return html`${findings.length > 0 ? html`<p>${lead}</p>` : nothing}
    ${isClear ? html`<p role="status">${msg('The names are removed, and players see a number instead. Undo brings them back.')}</p>` : nothing}
    ${findingList(findings)} ${isBlocked ? nothing : namesBox(editor)}
    <div class="actions last">
      <button type="button" class="button" @click=${closeModal}>${msg('Keep editing')}</button>
      ${
        isBlocked
          ? nothing
          : html`<button type="button" class="button primary" @click=${publish}>
              ${isClear ? msg('Publish') : msg('Publish anyway')}
            </button>`
      }
    </div>`;
}
