import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from './editor.js';
import { dropLogo, lookFields, winFields } from './fields/brand-fields.js';
import { gameFields } from './fields/game-fields.js';
import { lessonFields } from './fields/lesson-fields.js';
import './fields/more-options.js';
import type { MyGames } from './games/my-games.js';
import { msg } from '../../kit/language/index.js';
import './photos/photo-editor.js';
import type { LogEntry } from './preview/preview-controller.js';
import { notLoaded } from './ui/not-loaded.js';

let lessonParts: Promise<unknown> | undefined;

/** The list's reader and the results are large, and only a lesson needs them. */
function loadLessonParts({ say }: Editor): void {
  lessonParts ??= Promise.all([
    import('./list/list-editor.js'),
    import('./results/lesson-results.js'),
  ]).catch(() => say(notLoaded()));
}

function panel(
  title: string,
  content: TemplateResult,
  onDrop?: (event: DragEvent) => void,
): TemplateResult {
  return html`<section class="card panel" tabindex="-1" @drop=${onDrop}>
    <h2>${title}</h2>
    ${content}
  </section>`;
}

/** The owner's photos or words. A classic game has neither. */
export function contentPanel(editor: Editor): TemplateResult | typeof nothing {
  const { kind } = editor.design;
  if (kind === 'classic') return nothing;
  if (kind === 'lesson') loadLessonParts(editor);
  return kind === 'pictures'
    ? panel(msg('Your pictures'), html`<photo-editor .editor=${editor}></photo-editor>`)
    : panel(msg('Your words'), html`<list-editor .editor=${editor}></list-editor>`);
}

export function resultsPanel(
  editor: Editor,
  games: MyGames,
  takeFiles: (files: File[]) => void,
): TemplateResult {
  const results = html`<lesson-results
    .games=${games}
    .say=${editor.say}
    .takeFiles=${takeFiles}
  ></lesson-results>`;
  return panel(msg('Results'), results);
}

/** The plain fields, then everything else. */
export function settingsPanels(
  editor: Editor,
  log: LogEntry[],
  results: TemplateResult,
): TemplateResult {
  const isLesson = editor.design.kind === 'lesson';
  return html`${isLesson ? panel(msg('The lesson'), lessonFields(editor)) : panel(msg('The game'), gameFields(editor))}
    ${isLesson ? results : nothing}
    ${panel(msg('The look'), lookFields(editor), (event) => dropLogo(editor, event))}
    ${panel(msg('After a win'), winFields(editor))}
    <more-options .editor=${editor} .log=${log}></more-options>`;
}
