import type { Editor as FormEditor } from '../../editor/editor.js';
import type { Design } from './design/design.js';

export type Editor = FormEditor<Design>;
