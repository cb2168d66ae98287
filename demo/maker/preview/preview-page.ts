import { events } from 'virtual:game-files';
import { escapeHtml } from '../../../kit/settings/index.js';
import { onePair } from '../../../editor/preview/screens.js';
import { PREVIEW_ID } from '../../published/id.js';
import { attribute } from '../../published/markup.js';
import { isDrawing } from '../../../editor/board/drawing.js';
import type { Design } from '../design/design.js';
import { designErrors } from '../design/errors.js';
import { toMadeGame } from '../design/to-settings.js';
import type { Screen } from '../../../editor/editor.js';
import { loadFiles } from '../page/files.js';
import { language, msg } from '../../../kit/language/index.js';
import { gamePage } from '../page/page.js';
import { notLoaded } from '../../../editor/ui/not-loaded.js';
import bridge from './bridge.js?raw';

function sentencePage(sentence: string): string {
  return `<!doctype html><html lang="${language()}"><head><meta name="color-scheme" content="light dark">
<title>${escapeHtml(msg('Preview'))}</title></head><body style="margin:0"><main style="display:grid;place-items:center;height:100vh">
<p style="padding:24px;font:18px system-ui;text-align:center">${escapeHtml(sentence)}</p></main></body></html>`;
}

async function pageOf(design: Design, screen: Screen): Promise<string> {
  // The element would deal its usual board in place of the owner's.
  if (isDrawing(design.settings.layout) && designErrors(design).layout) {
    return sentencePage(msg('Your game shows here once its painted board can be played.'));
  }
  const game = toMadeGame(design);
  if (design.kind === 'lesson' && game.tiles.length === 0) {
    return sentencePage(msg('Your lesson shows here once its list has a whole pair.'));
  }
  try {
    await loadFiles(game.settings);
  } catch {
    return sentencePage(notLoaded());
  }
  // Every preview is a first visit.
  return gamePage(
    { ...game, id: PREVIEW_ID },
    { 'storage-key': '', ...(screen === 'win' && onePair(game.tiles)) },
  );
}

/** The page that "Download the game" gives, with the bridge to the maker. */
export async function previewPage(design: Design, screen: Screen): Promise<string> {
  const orders = JSON.stringify({ events, screen });
  const script = `<script ${attribute('data-preview', orders)}>${bridge}</script>`;
  return (await pageOf(design, screen)).replace('<head>', (head) => head + script);
}
