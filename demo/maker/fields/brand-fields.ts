// The plain fields that make a game the owner's own.
import { html, nothing, type TemplateResult } from 'lit';
import type { Design } from '../design/design.js';
import { textsFor } from '../../published/texts.js';
import type { Editor } from '../editor.js';
import { msg } from '../../../kit/language/index.js';
import { messageOf } from '../media/file-error.js';
import { isPicture, readPicture } from '../media/pictures.js';
import { fileButton, iconButton } from '../ui/controls.js';
import { ask, fieldNamed, plainQuestion, questionFor } from './ask.js';

const COLOURS = ['accent-colour', 'background-colour', 'board-colour', 'tile-colour'];

const BRANDING = [
  'logo',
  'logo-alt',
  'win-message',
  'win-coupon',
  'win-link',
  'win-link-text',
  'win-after',
];

/** The settings that these fields ask for. The title is the heading. */
export const BRAND_FIELD_NAMES = ['heading', 'lang', 'theme', ...COLOURS, ...BRANDING];

function brandingField(editor: Editor, name: string): TemplateResult {
  return ask(editor, questionFor(fieldNamed(name)));
}

function titleField(editor: Editor): TemplateResult {
  return ask(
    editor,
    {
      name: 'title',
      label: msg('Title'),
      placeholder: textsFor(editor.design.settings).untitled,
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
        ${fileButton({
          label: logo ? msg('Change logo') : msg('Add a logo'),
          icon: 'picture',
          accept: 'image/*',
          take: (files) => takeLogo(editor, files),
        })}
        ${
          logo
            ? iconButton('close', msg('Remove the logo'), () =>
                editor.set({ logo: '', 'logo-alt': '' }),
              )
            : nothing
        }
      </div>
    </div>
    ${logo ? brandingField(editor, 'logo-alt') : nothing}`;
}

function languageField(editor: Editor): TemplateResult {
  const question = plainQuestion('lang', { placeholder: msg('A code, such as es-MX') });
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

/** A lesson earns its reward at its end. */
function asksWhen({ kind, settings }: Design): boolean {
  const hasReward = ['win-message', 'win-coupon', 'win-link'].some((name) => name in settings);
  return 'win-after' in settings || (hasReward && kind !== 'lesson');
}

export function winFields(editor: Editor): TemplateResult {
  const hasLink = 'win-link' in editor.design.settings;
  return html`<div class="fields">
    ${['win-message', 'win-coupon', 'win-link'].map((name) => brandingField(editor, name))}
    ${hasLink ? brandingField(editor, 'win-link-text') : nothing}
    ${asksWhen(editor.design) ? brandingField(editor, 'win-after') : nothing}
  </div>`;
}
