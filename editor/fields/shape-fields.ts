// The board's shape: one of the kit's, or the owner's painting.
import { html, nothing, type TemplateResult } from 'lit';
import { OWN_VALUE, withSettings, type Settings } from '../../kit/settings/index.js';
import '../board/board-painter.js';
import { drawingOf, isDrawing } from '../board/drawing.js';
import type { Editor } from '../editor.js';
import { msg } from '../../kit/language/index.js';
import { ask, fieldNamed, plainQuestion } from './ask.js';

const PAINTED = 'painted';

/** Puts a drawing of this shape in the painter. */
const paintFrom = (editor: Editor, board: Settings): void => paint(editor, drawingOf(board));

/** A drawing sets its own size. */
const paint = (editor: Editor, layout: string): void =>
  editor.set({ layout, rows: '', columns: '' });

/** A painting waits in the design while another shape is tried. */
function chooseShape(editor: Editor, shape: string): void {
  const { settings, painting } = editor.design;
  if (shape === PAINTED) return painting ? paint(editor, painting) : paintFrom(editor, settings);
  const changes = {
    settings: withSettings(settings, { layout: shape }),
    ...(isDrawing(settings.layout) && { painting: settings.layout }),
  };
  editor.edit(() => changes, { screen: 'board' });
}

export function shapeField(editor: Editor): TemplateResult {
  const { layout = '' } = editor.design.settings;
  const question = plainQuestion('layout');
  const painted = { value: PAINTED, label: msg('Paint your own…') };
  const choices = [...question.choices!.filter(({ value }) => value !== OWN_VALUE), painted];
  return ask(
    editor,
    { ...question, choices },
    {
      value: isDrawing(layout) ? PAINTED : layout,
      onAnswer: (shape) => chooseShape(editor, shape),
    },
  );
}

/** Nothing, unless the shape is a painting. */
export function painter(editor: Editor): TemplateResult | typeof nothing {
  const { layout } = editor.design.settings;
  if (!isDrawing(layout)) return nothing;
  return html`<llk-board-painter
    class="wide"
    .drawing=${layout}
    .shapes=${fieldNamed('layout').values!}
    .onPaint=${(drawing: string) => paint(editor, drawing)}
    .onShape=${(board: Settings) => paintFrom(editor, board)}
  ></llk-board-painter>`;
}
