// What the reader has left to the owner: a question about the list, and the marks that it dropped.
import { html, nothing, type TemplateResult } from 'lit';
import {
  explain,
  questionsOf,
  restoreMarks,
  wordsOf,
  type Alternative,
  type Doubt,
  type Table,
} from '../../kit/lists/index.js';
import { language, msg } from '../../kit/language/index.js';
import { doubtsIn } from '../design/tiles.js';
import { memo } from '../memo.js';

const SHOWN_MARKS = 3;

/** The one doubt to ask about now, if any. */
const questionIn = memo(
  (table: Table): Doubt | undefined =>
    questionsOf(table)[0] ?? doubtsIn(table).find(({ alternatives }) => alternatives),
);

type Choose = (table: Table) => void;

function reading(
  { samples, table }: Alternative,
  isTaken: boolean,
  choose: Choose,
): TemplateResult {
  // The second click of a double one would answer the next question.
  const press = ({ detail }: MouseEvent): unknown => detail < 2 && choose(table);
  const line = (sides: string[]): TemplateResult =>
    html`<span class="sample-pair"
      >${sides.map((side) => html`<span dir="auto">${side}</span> `)}</span
    >`;
  return html`<button type="button" class="alternative" @click=${press}>
    ${samples.map(wordsOf).map(line)}
    <b>${isTaken ? msg('Keep this') : msg('Use this')}</b>
  </button>`;
}

function question(doubt: Doubt, choose: Choose): TemplateResult {
  return html`<fieldset class="question doubtful">
    <legend>${msg('Which pairs are right?')}</legend>
    <p role="status">${explain(doubt, language())}</p>
    <div class="alternatives">
      ${doubt.alternatives!.map((each, at) => reading(each, at === 0, choose))}
    </div>
  </fieldset>`;
}

function droppedMarks(table: Table, choose: Choose): unknown {
  const marks = [...new Set(table.rows.flatMap(({ mark }) => mark?.trim() || []))];
  if (marks.length === 0) return nothing;
  const shown = [...marks.slice(0, SHOWN_MARKS), ...(marks.length > SHOWN_MARKS ? ['…'] : [])];
  return html`<p class="added">
    ${msg('Left out at the start of the lines: {0}', [shown.join(' ')])}
    <button type="button" class="link" @click=${() => choose(restoreMarks(table))}>
      ${msg('Put them back')}
    </button>
  </p>`;
}

export function listQuestions(table: Table, choose: Choose): TemplateResult {
  const doubt = questionIn(table);
  return html`${doubt ? question(doubt, choose) : nothing} ${droppedMarks(table, choose)}`;
}
