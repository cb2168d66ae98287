import { html, type TemplateResult } from 'lit';
import { language, msg } from '../../kit/language/index.js';
import { voiceFor } from '../../kit/lists/index.js';
import { valueOf, type Settings } from '../../kit/settings/index.js';
import { LightElement } from '../ui/light-element.js';

function nameOf(tag: string): string {
  try {
    return new Intl.DisplayNames(language(), { type: 'language' }).of(tag)!;
  } catch {
    return tag;
  }
}

/** The languages that the game is to read aloud. */
function spokenIn(settings: Settings): string[] {
  const speak = valueOf('speak', settings.speak) ?? 'off';
  const [first, second = first] = (settings['tiles-lang'] ?? '')
    .split(',')
    .map((tag) => tag.trim());
  const tags = { off: [], first: [first], second: [second], both: [first, second] }[speak];
  return [...new Set(tags)].filter((tag) => tag && tag !== 'und');
}

/** Says why the preview is silent, where this device has no voice for a language. */
class VoiceNote extends LightElement {
  static override properties = { settings: { attribute: false } };
  declare settings: Settings;

  readonly #onVoices = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    window.speechSynthesis?.addEventListener('voiceschanged', this.#onVoices);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.speechSynthesis?.removeEventListener('voiceschanged', this.#onVoices);
  }

  protected override render(): TemplateResult {
    const silent = spokenIn(this.settings).filter(
      (tag) => !voiceFor(tag, window.speechSynthesis?.getVoices() ?? []),
    );
    this.toggleAttribute('data-said', silent.length > 0);
    const note = (tag: string): TemplateResult =>
      html`<p class="added doubtful">
        ${msg('This device has no voice for {0}, so the preview does not read it aloud. Players hear it if their device has one. A clip in a row plays everywhere.', [nameOf(tag)])}
      </p>`;
    return html`<div aria-live="polite">${silent.map(note)}</div>`;
  }
}

customElements.define('llk-voice-note', VoiceNote);
