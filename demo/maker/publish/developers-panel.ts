import { html, type TemplateResult } from 'lit';
import { snippet, snippetFiles } from '../exporters/index.js';
import { msg } from '../../../kit/language/index.js';
import { codeBox } from './code-box.js';
import { downloadButton } from './download-button.js';
import { pluginButton, shortcodeBox } from './pieces.js';
import type { Publisher } from './publisher.js';

export function developersPanel(publisher: Publisher): TemplateResult {
  const { game } = publisher;
  const make = () => snippetFiles(game);
  const beside = downloadButton({ action: msg('Download its files'), make, isSecondary: true });
  return html`<section>
      <h3>${msg('Any site')}</h3>
      <p class="help">
        ${msg('Put the files of the zip beside your page, and paste the snippet where the game goes.')}
      </p>
      ${codeBox({ label: msg('Snippet'), action: msg('Copy snippet'), text: snippet(game), rows: 6, beside })}
    </section>
    <section>
      <h3>WordPress</h3>
      <p class="help">
        ${msg('Install the plugin, and paste the shortcode into a Shortcode block. Pictures make it long: the plugin’s own block can take them from the media library.')}
      </p>
      ${shortcodeBox(publisher, { rows: 4, beside: pluginButton() })}
    </section>`;
}
