import { withSettings } from '../../integrations/shared/fields.js';
import { SKINS } from '../../integrations/shared/look.js';
import { createPreview } from '../../integrations/shared/preview.js';
import { readAddress, writeAddress } from './address.js';
import { copyOnClick } from './copy.js';
import { byId } from './dom.js';
import { logEvents } from './event-log.js';
import { drawForm } from './form.js';
import { htmlSnippet, shortcode } from './snippets.js';

let settings;
let showErrors;
const showGame = createPreview(byId('preview'), (errors) => showErrors(errors));

function show() {
  showGame(settings);
  byId('html').textContent = htmlSnippet(settings);
  byId('shortcode').textContent = shortcode(settings);
  byId('skin-file').hidden = !SKINS.includes(settings.skin);
  byId('skin-file').href = `skins/${settings.skin}.css`;
}

function change(changes) {
  const changed = withSettings(settings, changes);
  if (JSON.stringify(changed) === JSON.stringify(settings)) return;
  settings = changed;
  writeAddress(settings);
  show();
}

function load() {
  settings = readAddress();
  showErrors = drawForm(byId('fields'), settings, change);
  show();
}

byId('reset').addEventListener('click', () => {
  writeAddress({});
  load();
});
for (const id of ['html', 'shortcode']) {
  copyOnClick(byId(`copy-${id}`), byId(id), byId(`${id}-status`));
}
// A link within the page would replace the `#` that holds long settings.
for (const link of document.querySelectorAll('a[href^="#"]')) {
  link.addEventListener('click', (event) => {
    event.preventDefault();
    const section = document.querySelector(link.hash);
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  });
}
logEvents(byId('preview'), byId('log'));
load();
