// The pupils of one lesson, and the pairs that they missed.
import { html, nothing, type TemplateResult } from 'lit';
import { toMadeGame } from '../design/to-settings.js';
import type { Editor } from '../editor.js';
import { fileName } from '../exporters/download.js';
import { counted, digits, language, msg } from '../../../kit/language/index.js';
import { download } from '../publish/hand-over.js';
import { iconButton } from '../ui/controls.js';
import { icon } from '../ui/icons.js';
import { toCsv } from './csv.js';
import { mostMissed, type Pupil } from './tally.js';

const PAIRS_SHOWN = 10;

const percentText = (percent: number): string =>
  (percent / 100).toLocaleString(language(), { style: 'percent' });

function downloadCsv(editor: Editor, pupils: Pupil[]): void {
  const rows = [
    [msg('Pupil'), msg('Percentage'), msg('Right first time'), msg('Pairs'), msg('Missed pairs')],
    ...pupils.map(({ name, percent, correct, total, missed }) => [
      ...[name, percent, correct, total],
      missed.join(' | '),
    ]),
  ];
  const name = fileName(toMadeGame(editor.design), '-results.csv');
  editor.say(download({ name, type: 'text/csv', content: toCsv(rows, navigator.language) }));
}

function pupilRow(pupil: Pupil, remove: (pupils: Pupil[]) => void): TemplateResult {
  const { name, percent, correct, total } = pupil;
  return html`<tr>
    <th scope="row"><bdi>${name}</bdi></th>
    <td><b>${percentText(percent)}</b></td>
    <td>${msg('{0} of {1}', [correct, total])}</td>
    <td class="remove">
      ${iconButton('close', msg('Remove the result of {0}', [name]), () => remove([pupil]))}
    </td>
  </tr>`;
}

function missedTable(pupils: Pupil[]): unknown {
  const missed = mostMissed(pupils).slice(0, PAIRS_SHOWN);
  if (missed.length === 0) return nothing;
  return html`<table class="marks">
    <caption>
      ${msg('Most missed')}
    </caption>
    <thead>
      <tr>
        <th scope="col">${msg('Pair')}</th>
        <th scope="col">${msg('Missed by')}</th>
      </tr>
    </thead>
    <tbody>
      ${missed.map(
        ([pair, count]) =>
          html`<tr>
            <th scope="row"><bdi>${pair}</bdi></th>
            <td>${msg('{0} of {1}', [count, pupils.length])}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function resultsTable(
  editor: Editor,
  given: Pupil[],
  remove: (pupils: Pupil[]) => void,
): unknown {
  if (given.length === 0) return nothing;
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const pupils = [...given].sort((a, b) => compare(a.name, b.name));
  const count = digits(pupils.length);
  const average = percentText(pupils.reduce((sum, { percent }) => sum + percent, 0) / given.length);
  return html`<div class="heading">
      <p class="total">
        ${counted(
          pupils.length,
          msg('{0} result, with an average of {1}', [count, average]),
          msg('{0} results, with an average of {1}', [count, average]),
        )}
      </p>
      <button type="button" class="button" @click=${() => downloadCsv(editor, pupils)}>
        ${icon('download')}${msg('Download CSV')}
      </button>
    </div>
    <table class="marks" aria-label=${msg('Pupils')}>
      <thead>
        <tr>
          <th scope="col">${msg('Pupil')}</th>
          <th scope="col" colspan="2">${msg('Right first time')}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${pupils.map((pupil) => pupilRow(pupil, remove))}
      </tbody>
    </table>
    ${missedTable(pupils)}
    <button type="button" class="link" @click=${() => remove(pupils)}>
      ${msg('Remove all these results')}
    </button>`;
}
