// The pupils of one lesson, and the pairs that they missed.
import { html, nothing, type TemplateResult } from 'lit';
import { counted, msg } from '../../../kit/language/index.js';
import { fileName } from '../exporters/download.js';
import { iconButton } from '../../../editor/ui/controls.js';
import { icon } from '../../../editor/ui/icons.js';
import { byName, downloadCsv, percentText } from './lessons.js';
import { joinHelp, pupilCell, tableHeading, type TableActions } from './table-parts.js';
import { averageOf, latestOf, mostMissed, type Marks, type Pupil } from './tally.js';

const PAIRS_SHOWN = 10;

export interface LessonTable {
  id: string;
  name: string;
  rows: Map<Pupil, Marks>;
  /** Unless the lesson is not here. */
  practise?: (pairs: string[]) => void;
}

function csvRows({ rows }: LessonTable): (string | number)[][] {
  return [
    [
      ...[msg('Pupil'), msg('Latest attempt (%)'), msg('Right first time'), msg('Pairs')],
      ...[msg('Missed pairs'), msg('First attempt (%)'), msg('Attempts')],
    ],
    ...byName(rows.keys()).map((pupil) => {
      const { attempts } = rows.get(pupil)!;
      const { percent, pairs } = attempts.at(-1)!;
      const details = pairs
        ? [pairs.total - pairs.missed.length, pairs.total, pairs.missed.join(' | ')]
        : ['', '', ''];
      return [pupil.name, percent, ...details, attempts[0].percent, attempts.length];
    }),
  ];
}

function pupilRow(pupil: Pupil, marks: Marks, actions: TableActions): TemplateResult {
  const { attempts } = marks;
  return html`<tr>
    ${pupilCell(pupil, actions)}
    <td><b>${percentText(latestOf(marks).percent)}</b></td>
    <td>${percentText(attempts[0].percent)}</td>
    <td>${attempts.length}</td>
    <td class="remove">
      ${iconButton('close', msg('Remove the result of {0}', [pupil.name]), () => actions.remove([marks]))}
    </td>
  </tr>`;
}

function missedTable(all: Marks[], practise: LessonTable['practise']): unknown {
  const missed = mostMissed(all);
  const known = all.filter((marks) => latestOf(marks).pairs).length;
  const unknown = html`<p class="help">
    ${msg('Some results are of a list that is not here, so their missed pairs are not known. Drop its link or your backup on this page.')}
  </p>`;
  if (missed.length === 0) return known < all.length ? unknown : nothing;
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
        ${missed.slice(0, PAIRS_SHOWN).map(
          ([pair, count]) =>
            html`<tr>
              <th scope="row"><bdi>${pair}</bdi></th>
              <td>${msg('{0} of {1}', [count, known])}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${known < all.length ? unknown : nothing}
    <div ?hidden=${!practise}>
      <button type="button" class="button" @click=${() => practise!(missed.map(([pair]) => pair))}>
        ${icon('plus')}${msg('Practise what they missed')}
      </button>
    </div>`;
}

export function resultsTable(lesson: LessonTable, actions: TableActions): TemplateResult {
  const { id, name, rows } = lesson;
  const all = [...rows.values()];
  const values = [rows.size, percentText(averageOf(all))];
  const total = counted(
    rows.size,
    msg('{0} pupil, with an average of {1}', values),
    msg('{0} pupils, with an average of {1}', values),
  );
  const file = fileName({ id, title: name, settings: {} }, '-results.csv');
  return html`${tableHeading(total, () => actions.say(downloadCsv(file, csvRows(lesson))))}
    <table class="marks" aria-label=${msg('Pupils')}>
      <thead>
        <tr>
          <th scope="col">${msg('Pupil')}</th>
          <th scope="col">${msg('Latest')}</th>
          <th scope="col">${msg('First')}</th>
          <th scope="col">${msg('Tries')}</th>
          <td></td>
        </tr>
      </thead>
      <tbody>
        ${byName(rows.keys()).map((pupil) => pupilRow(pupil, rows.get(pupil)!, actions))}
      </tbody>
    </table>
    <p class="help">
      ${msg('A mark is the share of pairs right first time. Only attempts that were handed in are known. The average and the missed pairs count each pupil’s latest.')}
    </p>
    ${joinHelp()} ${missedTable(all, lesson.practise)}
    <button type="button" class="link" @click=${() => actions.remove(all)}>
      ${msg('Remove all these results')}
    </button>`;
}
