import { html, type TemplateResult } from 'lit';
import type { Design } from '../design/design.js';
import { screens } from '../../../editor/preview/screens.js';
import { msg } from '../../../kit/language/index.js';
import { segmented, type Choice } from '../../../editor/ui/controls.js';
import type { PreviewController } from './preview-controller.js';
import './preview-frame.js';
import '../../../editor/preview/voice-note.js';

const widths = (): Choice<PreviewController['width']>[] => [
  { value: 'phone', label: msg('Phone'), icon: 'phone' },
  { value: 'desktop', label: msg('Desktop'), icon: 'desktop' },
];

export function previewPanel(preview: PreviewController, design: Design): TemplateResult {
  return html`<section id="preview" class="preview" tabindex="-1" aria-label=${msg('Preview')}>
    <div class="heading">
      ${segmented(msg('Screen'), screens(), preview.screen, (screen) => preview.show(design, screen))}
      ${segmented(msg('Width'), widths(), preview.width, (width) => preview.setWidth(width))}
      <llk-voice-note .settings=${design.settings}></llk-voice-note>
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
