// The plain fields for how the game plays.
import { html, nothing, type TemplateResult } from 'lit';
import { OWN_VALUE, withSettings, type Settings } from '../../kit/settings/index.js';
import { isDrawing } from '../board/drawing.js';
import { isOn, type Design } from '../design/design.js';
import type { Editor } from '../editor.js';
import { language, msg } from '../../kit/language/index.js';
import { ask, plainQuestion } from './ask.js';
import { painter, shapeField } from './shape-fields.js';

const plays = (): { value: string; label: string; help: string; settings: Settings }[] => [
  { value: 'board', label: msg('One board'), help: '', settings: {} },
  {
    value: 'levels',
    label: msg('Twenty levels'),
    help: msg('Each level brings its own board and clock.'),
    settings: { levels: 'on' },
  },
  {
    value: 'adventure',
    label: msg('The adventure'),
    help: msg('Sixty levels in six worlds, with stones and ice.'),
    settings: { levels: 'adventure' },
  },
  {
    value: 'modes',
    label: msg('Choice of modes'),
    help: msg('The player picks a quick game, the adventure, the daily board or Shisen-Sho.'),
    settings: { modes: 'on' },
  },
];

function duration(seconds: number): string {
  const [count, unit] = seconds % 60 ? [seconds, 'second'] : [seconds / 60, 'minute'];
  return count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'long' });
}

const BOARD_SETTINGS = ['rows', 'columns', 'layout', 'gravity', 'time-limit', 'time-bonus'];

function playOf({ levels, modes }: Settings): string {
  if (isOn(modes)) return 'modes';
  if (levels === 'adventure') return 'adventure';
  return isOn(levels) ? 'levels' : 'board';
}

/** The settings that these fields ask for. */
export function gameFieldNames({ kind, settings }: Design): string[] {
  if (kind === 'lesson') return ['tiles', 'kinds', 'time-limit', 'tiles-lang', 'speak'];
  return [
    kind === 'classic' ? 'tile-set' : 'tiles',
    ...(playOf(settings) === 'board' ? BOARD_SETTINGS : []),
  ];
}

export function timeField(editor: Editor): TemplateResult {
  const choices = [
    { value: '', label: msg('Automatic') },
    { value: 'none', label: msg('No clock') },
    ...[30, 60, 120, 180, 300, 600].map((time) => ({ value: String(time), label: duration(time) })),
    { value: OWN_VALUE, label: msg('Your own…') },
  ];
  return ask(editor, plainQuestion('time-limit', { choices, placeholder: '2:30' }));
}

/** Whether players' progress is kept. The form's holder knows what it is kept under. */
export function progressField(
  editor: Editor,
  isKept: boolean,
  keep: (isKept: boolean) => void,
): TemplateResult {
  const choices = [
    { value: 'off', label: msg('Starts afresh') },
    { value: 'on', label: msg('Carries on') },
  ];
  return ask(
    editor,
    { name: 'progress', label: msg('Next visit'), choices },
    { value: isKept ? 'on' : 'off', onAnswer: (value) => keep(value === 'on') },
  );
}

/** Levels and modes bring their own boards, so a painting waits in the design until it is wanted. */
function choosePlay(editor: Editor, play: Settings): void {
  const isOneBoard = Object.keys(play).length === 0;
  const change = ({ settings, painting }: Design): Partial<Design> => {
    const isSetAside = !isOneBoard && isDrawing(settings.layout);
    const changes = { levels: '', modes: '', ...play, ...(isSetAside && { layout: '' }) };
    if (isSetAside) {
      editor.say(
        msg(
          'Levels bring their own boards. Your painting is kept: choose “One board”, and “Paint your own…”.',
        ),
      );
    }
    return {
      settings: withSettings(settings, changes),
      painting: isSetAside ? settings.layout : painting,
    };
  };
  editor.edit(change, { screen: 'start' });
}

function playField(editor: Editor, isWide: boolean): TemplateResult {
  const { settings } = editor.design;
  const value = playOf(settings);
  const choices = plays();
  const find = (wanted: string) => choices.find((play) => play.value === wanted)!;
  const onAnswer = (chosen: string): void => choosePlay(editor, find(chosen).settings);
  const question = {
    name: 'play',
    label: msg('Way to play'),
    choices,
    help: find(value).help,
    isWide,
  };
  return ask(editor, question, { value, onAnswer });
}

function bonusField(editor: Editor): TemplateResult {
  const choices = [
    { value: '', label: msg('No bonus') },
    ...[2, 5, 10, 30].map((seconds) => {
      const time = duration(seconds);
      return { value: String(seconds), label: msg('{0} a match', [time]) };
    }),
    { value: OWN_VALUE, label: msg('Your own…') },
  ];
  return ask(editor, plainQuestion('time-bonus', { choices }));
}

function boardFields(editor: Editor, progress: TemplateResult): TemplateResult {
  const size = isDrawing(editor.design.settings.layout) ? [] : ['rows', 'columns'];
  return html`${timeField(editor)} ${bonusField(editor)} ${shapeField(editor)} ${progress}
  ${painter(editor)} ${size.map((name) => ask(editor, plainQuestion(name, { type: 'number' })))}
  ${ask(editor, plainQuestion('gravity', { isWide: true }))}`;
}

export function gameFields(editor: Editor, progress: TemplateResult): TemplateResult {
  const { kind, settings } = editor.design;
  const isClassic = kind === 'classic';
  return html`<div class="fields">
    ${isClassic ? ask(editor, plainQuestion('tile-set')) : nothing} ${playField(editor, !isClassic)}
    ${playOf(settings) === 'board' ? boardFields(editor, progress) : progress}
  </div>`;
}
