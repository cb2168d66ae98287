// One block that holds everything. Editors rewrite scripts and drop styles and unknown tags, so all
// of those travel packed in an attribute, and one short script unpacks them.
import { escapeHtml } from '../../../kit/settings/index.js';
import { settingsOf, type MadeGame } from '../../published/game.js';
import { gameTag, holder, PACKED } from '../../published/markup.js';
import { pack } from '../../published/packing.js';
import { languageOf, textsFor } from '../../published/texts.js';
import { memo } from '../../../editor/memo.js';
import { inlineScript, inlineScripts, runtimeFor } from '../page/files.js';

/**
 * It has no `&`, `<` or `>` for an editor to escape. It stands in an HTML comment, which JavaScript
 * passes over, and which hides it where a host removes only the tags around it.
 */
const UNPACKER = `<script><!--
document.querySelectorAll('div[${PACKED}]:not([hidden])').forEach(async function (place) {
  place.hidden = true;
  try {
    const bytes = new Uint8Array(atob(place.getAttribute('${PACKED}')).split('').map(function (c) { return c.charCodeAt(0); }));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    place.replaceWith(document.createRange().createContextualFragment(await new Response(stream).text()));
  } finally {
    place.hidden = false;
  }
});
//--></script>`;

export const embedCode = memo((game: MadeGame): string => {
  const settings = settingsOf(game);
  const block = holder(
    'div',
    game,
    gameTag(settings),
    inlineScripts(settings),
    inlineScript(runtimeFor(settings)),
  );
  const line = escapeHtml(textsFor(settings).noScript);
  const attributes = `lang="${languageOf(settings)}" dir="auto" ${PACKED}="${pack(block, 'base64')}"`;
  return `<div ${attributes}>${line}</div>\n${UNPACKER}`;
});
