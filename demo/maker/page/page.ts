import { escapeHtml, type Settings } from '../../../kit/settings/index.js';
import { settingsOf, titleOf, type MadeGame } from '../../published/game.js';
import { gameTag, holder } from '../../published/markup.js';
import { languageOf, textsFor } from '../../published/texts.js';
import { inlineScript, inlineScripts, runtimeFor } from './files.js';

/** The game fills a small window, and sits in the middle of a large one. */
const PAGE_CSS = [
  'html,body{height:100%;margin:0}',
  'body{display:grid;place-items:center;background:#efe9db}',
  '@media(prefers-color-scheme:dark){body{background:#0e1315}}',
  'main{display:flex;flex-direction:column;position:relative;width:100%;max-width:1100px;height:100vh;height:100dvh;max-height:900px}',
  'main>lian-lian-kan{height:100%;min-height:0}',
  // A chat's preview shows the page, and runs no script.
  'main>p{position:absolute;inset:0;margin:0;padding:30vh 24px 0;background:#efe9db;color:#1f2b29}',
  'main>p{font:20px/1.5 system-ui,sans-serif;text-align:center}lian-lian-kan:defined~p{display:none}',
].join('');

/** A page of its own for `body`, which has the game's tag. */
export function htmlPage(game: MadeGame, head: string, body: string): string {
  return `<!doctype html>
<html lang="${languageOf(game.settings)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(titleOf(game))}</title>
<link rel="icon" href="data:,">
${head}
</head>
<body>
${holder('main', game, body)}
${inlineScript(runtimeFor(game.settings))}
</body>
</html>
`;
}

/** The whole game in one page. The preview, the download and the LMS package are all this page. */
export function gamePage(game: MadeGame, changes?: Settings): string {
  const settings = settingsOf(game, changes);
  const head = `<style>${PAGE_CSS}</style>\n${inlineScripts(settings)}`;
  const [title, line] = [titleOf(game), textsFor(settings).openInBrowser].map(escapeHtml);
  return htmlPage(game, head, `${gameTag(settings)}\n<p dir="auto"><b>${title}</b><br>${line}</p>`);
}
