// `lian-lian-kan/editor`. The sources come first: an editor in the page starts as it is defined.
import './module-sources.js';

export type { PickedFile, PickFile } from '../editor.js';
export { LianLianKanEditor } from '../element/editor-element.js';
