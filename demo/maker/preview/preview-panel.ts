import { html, type TemplateResult } from 'lit';
import type { Design } from '../design/design.js';
import type { Screen } from '../editor.js';
import { msg } from '../../../kit/language/index.js';
import { segmented, type Choice } from '../ui/controls.js';
import type { PreviewController } from './preview-controller.js';
import './preview-frame.js';
import './voice-note.js';

const screens = (): Choice<Screen>[] => [
  { value: 'start', label: msg('Opening') },
  { value: 'board', label: msg('Board') },
  { value: 'win', label: msg('Win') },
];

const widths = (): Choice<PreviewController['width']>[] => [
  { value: 'phone', label: msg('Phone'), icon: 'phone' },
  { value: 'desktop', label: msg('Desktop'), icon: 'desktop' },
];

export function previewPanel(preview: PreviewController, design: Design): TemplateResult {
  return html`<section id="preview" class="preview" tabindex="-1" aria-label=${msg('Preview')}>
    <div class="heading">
      ${segmented(msg('Screen'), screens(), preview.screen, (screen) => preview.show(design, screen))}
      ${segmented(msg('Width'), widths(), preview.width, (width) => preview.setWidth(width))}
      <voice-note .settings=${design.settings}></voice-note>
    </div>
    <div class="stage">
      <preview-frame
        class=${preview.width}
        ?data-waiting=${preview.isWaiting}
        .showing=${preview.showing}
        .onMessage=${preview.receive}
      ></preview-frame>
    </div>
  </section>`;
}
