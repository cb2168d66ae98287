// How the findings of a check are shown.
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../kit/language/index.js';
import { icon } from '../ui/icons.js';
import { closeModal } from '../ui/modal.js';
import type { Finding } from './checks.js';
import { goTo, type Place } from './go-to.js';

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

/** The content of the dialog that comes before an export. */
export function checkPanel(findings: Finding[], publish: () => void): TemplateResult {
  const isBlocked = findings.some(({ isBlocking }) => isBlocking);
  return html`<p>
      ${
        isBlocked
          ? msg('Players would not get the game that you made, so it cannot be published yet.')
          : msg('Players may not get all that you meant.')
      }
    </p>
    ${findingList(findings)}
    <div class="actions last">
      <button type="button" class="button" @click=${closeModal}>${msg('Keep editing')}</button>
      ${
        isBlocked
          ? nothing
          : html`<button type="button" class="button primary" @click=${publish}>
              ${msg('Publish anyway')}
            </button>`
      }
    </div>`;
}
