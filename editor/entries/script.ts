// The entry of dist/editor.js. The sources come first: an editor in the page starts as it is defined.
import './script-sources.js';
import '../element/editor-element.js';
