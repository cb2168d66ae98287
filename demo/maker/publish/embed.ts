import type { Design } from '../design/design.js';
import { toSettings } from '../design/to-settings.js';
import fillFrame from './fill-frame.js?raw';
import {
  attribute,
  gameTag,
  inlineScript,
  inlineScripts,
  inlineStyles,
  languageOf,
} from './markup.js';
import { recipeAttribute } from './recipe.js';

/** The body keeps the frame's height, so that a frame which follows its content does not close up. */
const FILL_CSS =
  '.llk-fill,.llk-fill body{height:100vh;margin:0;overflow:hidden}' +
  '.llk-fill lian-lian-kan{position:fixed;inset:0;height:100%}';

/** One block that holds everything, for a site builder's HTML box. */
export function embedCode(design: Design): string {
  const settings = toSettings(design);
  return [
    `<div ${attribute('lang', languageOf(settings))} ${recipeAttribute(design)}>`,
    inlineStyles(settings, FILL_CSS),
    gameTag(settings),
    inlineScript(fillFrame),
    inlineScripts(settings),
    '</div>',
  ].join('\n');
}
