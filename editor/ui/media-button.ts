import { html, type TemplateResult } from 'lit';
import { msg } from '../../kit/language/index.js';
import type { Editor, PickedFile } from '../editor.js';
import { CLIP_TYPES } from '../media/clips.js';
import { messageOf } from '../media/file-error.js';
import { fileButton, type FileButton } from './controls.js';
import { icon } from './icons.js';

const KINDS = {
  picture: { icon: 'picture', accept: 'image/*' },
  clip: { icon: 'sound', accept: CLIP_TYPES },
} as const;

interface MediaButton extends Omit<FileButton, 'icon' | 'accept'> {
  /** Takes what was chosen in the host's library: one file or more. */
  use(picked: PickedFile[]): void;
}

/** Opens the host's media library, or else the device's files. */
export function mediaButton(
  editor: Editor,
  kind: keyof typeof KINDS,
  button: MediaButton,
): TemplateResult {
  const { pickFile } = editor;
  if (!pickFile) return fileButton({ ...button, ...KINDS[kind] });
  const pick = async (): Promise<void> => {
    try {
      const picked = [(await pickFile(kind)) ?? []].flat().filter(({ src }) => src);
      if (picked.length > 0) button.use(picked);
    } catch (error) {
      editor.say(msg('The media library gave no file: {0}', [messageOf(error)]));
    }
  };
  return html`<button
    type="button"
    class="button ${button.isPrimary ? 'primary' : ''}"
    @click=${pick}
  >
    ${icon(KINDS[kind].icon)}${button.label}
  </button>`;
}
