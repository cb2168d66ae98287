// The plain fields that make a game the owner's own.
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { msg } from '../../kit/language/index.js';
import { messageOf } from '../media/file-error.js';
import { isPicture, readPicture } from '../media/pictures.js';
import { iconButton } from '../ui/controls.js';
import { mediaButton } from '../ui/media-button.js';
import { ask, fieldNamed, plainQuestion, questionFor } from './ask.js';

const COLOURS = ['accent-colour', 'background-colour', 'board-colour', 'tile-colour'];

/** The settings that these fields ask for. The title is the heading. */
export const LOOK_FIELDS = ['heading', 'lang', 'theme', ...COLOURS, 'logo', 'logo-alt'];
export const WIN_FIELDS = ['win-message', 'win-coupon', 'win-link', 'win-link-text', 'win-after'];

function brandingField(editor: Editor, name: string): TemplateResult {
  return ask(editor, questionFor(fieldNamed(name)));
}

function titleField(editor: Editor): TemplateResult {
  return ask(
    editor,
    {
      name: 'title',
      label: fieldNamed('heading').label,
      placeholder: editor.untitled,
      isWide: true,
    },
    {
      value: editor.design.title,
      onAnswer: (title) => editor.edit(() => ({ title }), { field: 'title', screen: 'start' }),
    },
  );
}

async function takeLogo(editor: Editor, [file, ...others]: File[]): Promise<void> {
  try {
    editor.set({ logo: await readPicture(file, 'logo') });
    const { name } = file;
    editor.say(
      others.length > 0
        ? msg('“{0}” is now the logo. A game has one, so the other files are left out.', [name])
        : msg('“{0}” is now the logo.', [name]),
    );
  } catch (error) {
    editor.say(messageOf(error));
  }
}

/** One picture that is dropped among these fields is meant as the logo, even if it misses the button. */
export function dropLogo(editor: Editor, event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (event.defaultPrevented || files.length !== 1 || !isPicture(files[0])) return;
  event.preventDefault();
  void takeLogo(editor, files);
}

function logoField(editor: Editor): TemplateResult {
  const { logo } = editor.design.settings;
  return html`<div class="logo-field" role="group" aria-labelledby="logo-label">
      <span id="logo-label" class="label">${fieldNamed('logo').label}</span>
      <div class="actions">
        ${logo ? html`<img src=${logo} alt=${msg('Your logo')} />` : nothing}
        ${mediaButton(editor, 'picture', {
          label: logo ? msg('Change logo') : msg('Add a logo'),
          take: (files) => takeLogo(editor, files),
          use: ([{ src, alt = '' }]) => editor.set({ logo: src, 'logo-alt': alt }),
        })}
        ${
          logo
            ? iconButton('close', msg('Remove the logo'), () =>
                editor.set({ logo: '', 'logo-alt': '' }),
              )
            : nothing
        }
      </div>
      <p id="field-logo-error" class="error" aria-live="polite">${editor.errors.logo}</p>
    </div>
    ${brandingField(editor, 'logo-alt')}`;
}

function languageField(editor: Editor): TemplateResult {
  const question = plainQuestion('lang', { placeholder: msg('A code, such as es-MX') });
  if (editor.design.pageLanguage) return ask(editor, question);
  const others = question.choices!.filter(({ value }) => value !== '' && value !== 'en');
  const choices = [{ value: '', label: 'English' }, ...others];
  return ask(editor, { ...question, choices, blankMeans: 'en' });
}

export function lookFields(editor: Editor): TemplateResult {
  return html`<div class="fields">
    ${titleField(editor)} ${languageField(editor)} ${ask(editor, plainQuestion('theme'))}
    ${COLOURS.map((name) => ask(editor, plainQuestion(name)))} ${logoField(editor)}
  </div>`;
}

export function winFields(editor: Editor): TemplateResult {
  return html`<div class="fields">${WIN_FIELDS.map((name) => brandingField(editor, name))}</div>`;
}
