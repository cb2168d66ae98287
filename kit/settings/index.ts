// What a form needs, and what writes and checks the tag. Our editors use all of this;
// kit/entries/settings.ts names what is public.
export { linkAddress } from '../../src/settings/branding.js';
export { hexOf, isLight } from '../../src/settings/colours.js';
export { applies } from './applies.js';
export { check, checkIn, failedPicture } from './check.js';
export { choicesOf, defaultLabelOf, groupsOf, helpOf, OWN_VALUE, withChoice } from './choices.js';
export { COLOURS, fields, fieldsIn, withSettings } from './fields.js';
export { filesFor, LOADER, modesOf, SCRIPTS, scriptsFor, skinFiles } from './files.js';
export { escapeHtml } from './html.js';
export { switchesOn, toTexts, valueOf } from './read.js';
export { shortcode } from './shortcode.js';
export { PLACEHOLDER_CSS, toHtml } from './tag.js';
export type { Field, FieldType, GivenSettings, Problem, Settings } from './types.js';
