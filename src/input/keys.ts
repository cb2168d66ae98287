import { isSameCell } from '../engine/cell.js';
import { faceOf } from '../views/board/faces.js';
import type { Cell } from '../engine/types.js';
import { powerUpsOnOffer, SHORTCUTS } from '../views/hud/controls.js';
import { TWIN_KEY } from '../views/screens/help.js';
import type { BoardState, ButtonName, RenderContext, ViewState } from '../views/state.js';
import { afterKey, nextCell } from './cursor.js';

/** What a key means. `ignore` is a key of the game's that must do nothing just now. */
export type KeyAction =
  | { type: 'press'; name: ButtonName }
  | { type: 'pick' | 'go-to'; cell: Cell }
  | { type: 'focus'; element: HTMLElement }
  | { type: 'say'; key: 'noTwin' | 'selectFirst' }
  | { type: 'close-menu' | 'deselect' | 'ignore' };

/** The Latin letter of a key, also under an input method or on a layout that has none. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : (/^Key(.)$/.exec(code)?.[1] ?? '');
}

/** A key held down must not spend every use. */
const once = ({ repeat }: KeyboardEvent, action: KeyAction): KeyAction =>
  repeat ? { type: 'ignore' } : action;

/** Jumps to a face that looks the same, so the other half of a word pair is never given away. */
function toTwin(
  { faces, copies, selected, cursor }: BoardState,
  context: RenderContext,
): KeyAction {
  const model = selected ?? cursor;
  const face = faces[model[0]][model[1]];
  const nameAt = ([row, column]: Cell): string => faceOf(face, context, copies[row][column]).name;
  // Words that share a partner are of one kind, which is for the pupil to find out.
  const isTwin = (cell: Cell): boolean =>
    faces[cell[0]][cell[1]] === face && (!context.plan.kinds || nameAt(cell) === nameAt(model));
  const cell =
    face && nextCell(cursor, (each) => !isSameCell(each, model) && isTwin(each), context);
  return cell ? { type: 'go-to', cell } : { type: 'say', key: face ? 'noTwin' : 'selectFirst' };
}

function onBoard(event: KeyboardEvent, { board, context }: ViewState): KeyAction | undefined {
  const { key, ctrlKey } = event;
  const cell = afterKey(board!.cursor, key, ctrlKey, context);
  if (cell && (!ctrlKey || key === 'Home' || key === 'End')) return { type: 'go-to', cell };
  const isPick = !ctrlKey && (key === 'Enter' || key === ' ');
  return isPick ? once(event, { type: 'pick', cell: board!.cursor }) : undefined;
}

/** The arrow keys walk along the open levels. From a button beside them, they lead to the current one. */
function onLevels({ key, target }: KeyboardEvent): KeyAction | undefined {
  const card = (target as Element).closest('.card');
  const levels = [...(card?.querySelectorAll<HTMLElement>('[part~=level]:enabled') ?? [])];
  const at = levels.indexOf(target as HTMLElement);
  const [back, on] = [Math.max(at - 1, 0), Math.min(at + 1, levels.length - 1)];
  const to = { ArrowUp: back, ArrowLeft: back, ArrowDown: on, ArrowRight: on, Home: 0, End: -1 }[
    key
  ];
  if (to === undefined) return undefined;
  const element = at < 0 ? levels.find(({ tabIndex }) => tabIndex === 0) : levels.at(to);
  return element && { type: 'focus', element };
}

function onEscape({
  isMenuOpen,
  sheet,
  question,
  board,
  summary,
}: ViewState): KeyAction | undefined {
  if (isMenuOpen) return { type: 'close-menu' };
  if (sheet || question) return { type: 'press', name: 'close' };
  if (summary.canGoBack) return { type: 'press', name: 'back' };
  return board?.selected || board?.isAiming ? { type: 'deselect' } : undefined;
}

function onLetter(event: KeyboardEvent, state: ViewState): KeyAction | undefined {
  const { status, board, context, hasControls } = state;
  const letter = letterOf(event);
  if (letter === SHORTCUTS.pause && (status === 'playing' || status === 'paused')) {
    return once(event, { type: 'press', name: status === 'paused' ? 'resume' : 'pause' });
  }
  if (!board?.isLive) return undefined;
  if (letter === TWIN_KEY) return toTwin(board, context);
  const name = powerUpsOnOffer(state).find((powerUp) => SHORTCUTS[powerUp] === letter);
  return name && hasControls ? once(event, { type: 'press', name }) : undefined;
}

/** What a key pressed inside the widget asks for, if it is one of the game's. */
export function keyAction(event: KeyboardEvent, state: ViewState): KeyAction | undefined {
  const target = event.target as Element;
  // After a click on Hint, say, the arrows lead back to the board.
  const leadsBack =
    state.board?.isLive &&
    event.key.startsWith('Arrow') &&
    target.matches('.controls *, .scroller, .frame');
  const isOnBoard = state.board && (leadsBack || target.matches('.cell'));
  const move = isOnBoard ? onBoard(event, state) : onLevels(event);
  if (move) return move;
  if (event.key === 'Escape') return onEscape(state);
  return event.ctrlKey || target.matches('select, input, textarea')
    ? undefined
    : onLetter(event, state);
}
