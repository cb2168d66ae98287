import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { language, msg } from '../../../kit/language/index.js';
import { dateOf } from '../../published/result-line.js';
import { icon } from '../../../editor/ui/icons.js';
import type { Marks, Pupil } from './tally.js';

/** What a table of results may do. */
export interface TableActions {
  /** The pupils who are ticked, to be joined. */
  ticked: Pupil[];
  tick(pupil: Pupil): void;
  join(pupils: Pupil[], areOne: boolean): void;
  remove(marks: Marks[]): void;
  /** Shows the results of the lesson with this id. */
  show(id: string): void;
  say(message: string): void;
}

export function tableHeading(total: string, download: () => void): TemplateResult {
  return html`<div class="heading">
    <p class="total">${total}</p>
    <button type="button" class="button" @click=${download}>
      ${icon('download')}${msg('Download CSV')}
    </button>
  </div>`;
}

export function pupilCell(pupil: Pupil, { ticked, tick, join }: TableActions): TemplateResult {
  const { name, names, since, hasNamesake } = pupil;
  const when = (): string =>
    dateOf(since).toLocaleString(language(), { dateStyle: 'short', timeStyle: 'short' });
  const action = (label: string, act: () => void): TemplateResult =>
    html`<button type="button" class="link" @click=${act}>${label}</button>`;
  return html`<th scope="row">
    <label class="tick"
      ><input
        type="checkbox"
        .checked=${live(ticked.includes(pupil))}
        @change=${() => tick(pupil)}
      /><bdi>${name}</bdi></label
    >
    ${hasNamesake && since ? html`<p class="help">${msg('First finished {0}', [when()])}</p>` : nothing}
    ${ticked.length > 1 && pupil === ticked.at(-1) ? action(msg('Join'), () => join(ticked, true)) : nothing}
    ${
      names.length > 1
        ? html`<p class="help">
            <bdi>${names.join(' + ')}</bdi> ${action(msg('Separate'), () => join([pupil], false))}
          </p>`
        : nothing
    }
  </th>`;
}

export const joinHelp = (): TemplateResult =>
  html`<p class="help">
    ${msg('A pupil who has used two devices or two names has two rows. Tick both, and press “Join”.')}
  </p>`;
