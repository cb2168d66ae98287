// `lian-lian-kan/settings`. Every name here is public for good.
import { addEveryLanguage } from './translations.js';

export { check, fields, filesFor, toHtml } from '../settings/index.js';
export type { Field, FieldType, GivenSettings, Problem, Settings } from '../settings/index.js';

addEveryLanguage();
