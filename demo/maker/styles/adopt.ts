// The rules for what the maker draws. The page links those that it needs before that.
import { FORM_CSS } from '../../../editor/styles/form.js';
import games from './games.css?inline';
import lesson from './lesson.css?inline';
import publish from './publish.css?inline';

const sheet = new CSSStyleSheet();
sheet.replaceSync([FORM_CSS, games, publish, lesson].join(''));
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
