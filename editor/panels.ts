// The form: the owner's photos or words, the plain fields, and everything else.
import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../kit/language/index.js';
import type { Editor } from './editor.js';
import { dropLogo, lookFields, winFields } from './fields/brand-fields.js';
import { gameFields } from './fields/game-fields.js';
import { lessonFields } from './fields/lesson-fields.js';
import './fields/more-options.js';
import './photos/photo-editor.js';
import { notLoaded } from './ui/not-loaded.js';

type OnDrop = (event: DragEvent) => void;

/** What the form's holder adds to it. */
export interface Additions {
  /** The last of the fields for the game or the lesson. */
  fields: TemplateResult;
  /** It follows their panel. */
  panel?: unknown;
  forProgrammers?: unknown;
  /** Whether the look and the reward wait to be opened. */
  isFolded?: boolean;
}

let listEditor: Promise<unknown> | undefined;

export function panel(title: string, content: TemplateResult, onDrop?: OnDrop): TemplateResult {
  return html`<section class="card panel" tabindex="-1" @drop=${onDrop}>
    <h2>${title}</h2>
    ${content}
  </section>`;
}

function foldedPanel(title: string, content: TemplateResult, onDrop?: OnDrop): TemplateResult {
  return html`<details class="card panel folded" @drop=${onDrop}>
    <summary><h2>${title}</h2></summary>
    ${content}
  </details>`;
}

/** The owner's photos or words. A classic game has neither. */
export function contentPanel(editor: Editor): TemplateResult | typeof nothing {
  const { kind } = editor.design;
  if (kind === 'classic') return nothing;
  if (kind === 'pictures') {
    const photos = html`<llk-photo-editor .editor=${editor}></llk-photo-editor>`;
    return panel(msg('Your pictures'), photos);
  }
  // The list's reader is large, and only a lesson needs it.
  listEditor ??= import('./list/list-editor.js').catch(() => editor.say(notLoaded()));
  return panel(msg('Your words'), html`<llk-list-editor .editor=${editor}></llk-list-editor>`);
}

/** The plain fields, then everything else. */
export function settingsPanels(editor: Editor, added: Additions): TemplateResult {
  const laterPanel = added.isFolded ? foldedPanel : panel;
  const first =
    editor.design.kind === 'lesson'
      ? panel(msg('The lesson'), lessonFields(editor, added.fields))
      : panel(msg('The game'), gameFields(editor, added.fields));
  return html`${first} ${added.panel}
    ${laterPanel(msg('The look'), lookFields(editor), (event) => dropLogo(editor, event))}
    ${laterPanel(msg('After a win'), winFields(editor))}
    <llk-more-options .editor=${editor} .footer=${added.forProgrammers}></llk-more-options>`;
}
