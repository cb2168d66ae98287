import board from './board.css?inline';
import content from './content.css?inline';
import controls from './controls.css?inline';
import list from './list.css?inline';
import panels from './panels.css?inline';
import questions from './questions.css?inline';

/** The form's rules. Its holder gives the colours, and the look of a card and a button. */
export const FORM_CSS = [panels, controls, content, list, board, questions].join('');
