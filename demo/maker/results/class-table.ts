// "All lessons": pupils by lessons.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { language, msg } from '../../../kit/language/index.js';
import { byName, downloadCsv, percentText } from './lessons.js';
import { joinHelp, pupilCell, tableHeading, type TableActions } from './table-parts.js';
import { averageOf, latestOf, type Marks, type Pupil, type Tally } from './tally.js';

/** A pupil's marks in each lesson that has results. */
const marksOf = ({ lessons }: Tally, pupil: Pupil): (Marks | undefined)[] =>
  [...lessons.values()].map((rows) => rows.get(pupil));

const meanOf = (marks: (Marks | undefined)[]): number =>
  averageOf(marks.filter((each) => each !== undefined));

function csvRows(tally: Tally, names: string[]): (string | number)[][] {
  return [
    [msg('Pupil'), ...names, msg('Average')],
    ...byName(tally.pupils).map((pupil) => {
      const all = marksOf(tally, pupil);
      const percents = all.map((marks) => (marks ? latestOf(marks).percent : ''));
      return [pupil.name, ...percents, Math.round(meanOf(all))];
    }),
  ];
}

/** There are thousands of these, and a template for each costs too much. */
function cell(text: string): HTMLElement {
  return Object.assign(document.createElement('td'), { textContent: text });
}

function cellsOf(all: (Marks | undefined)[]): HTMLElement[] {
  const texts = all.map((marks) => (marks ? percentText(latestOf(marks).percent) : '–'));
  return [...texts, percentText(meanOf(all))].map(cell);
}

/** `names` are those of the tally's lessons. */
export function classTable(tally: Tally, names: string[], actions: TableActions): TemplateResult {
  const { pupils, lessons } = tally;
  const total = msg('Pupils: {0}. Lessons: {1}.', [pupils.length, lessons.size]);
  const download = (): void =>
    actions.say(downloadCsv(`${msg('all-lessons')}.csv`, csvRows(tally, names)));
  return html`${tableHeading(total, download)}
    <div class="class" role="group" tabindex="0" aria-labelledby="class-help">
      <table class="marks" aria-label=${msg('Pupils by lessons')}>
        <thead>
          <tr>
            <th scope="col">${msg('Pupil')}</th>
            ${[...lessons.keys()].map(
              (id, at) =>
                html`<th scope="col">
                  <button type="button" class="link" dir="auto" @click=${() => actions.show(id)}>
                    ${names[at]}
                  </button>
                </th>`,
            )}
            <th scope="col">${msg('Average')}</th>
          </tr>
        </thead>
        <tbody>
          ${byName(pupils).map(
            (pupil) =>
              html`<tr>
                ${pupilCell(pupil, actions)}
                ${guard([pupil, language()], () => cellsOf(marksOf(tally, pupil)))}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p id="class-help" class="help">
      ${msg('Each pupil’s latest attempt. Press a lesson’s name for its details.')}
    </p>
    ${joinHelp()}`;
}
