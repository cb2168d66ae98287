import { html, type TemplateResult } from 'lit';
import type { Design } from '../design/design.js';
import type { Screen } from '../editor.js';
import { segmented, type Choice } from '../ui/controls.js';
import type { PreviewController } from './preview-controller.js';
import './preview-frame.js';

const SCREENS: Choice<Screen>[] = [
  { value: 'start', label: 'Opening' },
  { value: 'board', label: 'Board' },
  { value: 'win', label: 'Win' },
];

const WIDTHS: Choice<PreviewController['width']>[] = [
  { value: 'phone', label: 'Phone', icon: 'phone' },
  { value: 'desktop', label: 'Desktop', icon: 'desktop' },
];

export function previewPanel(preview: PreviewController, design: Design): TemplateResult {
  return html`<section id="preview" class="preview" tabindex="-1" aria-label="Preview">
    <div class="heading">
      ${segmented('Screen', SCREENS, preview.screen, (screen) => preview.show(design, screen))}
      ${segmented('Width', WIDTHS, preview.width, (width) => preview.setWidth(width))}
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
