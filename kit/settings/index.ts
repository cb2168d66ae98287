// What a form needs, and what writes and checks the tag. Our editors use all of this;
// kit/entries/settings.ts names what is public.
export { BRANDING_STYLES, brandingHtml, readLink } from './branding.js';
export { check, checkIn, failedPicture } from './check.js';
export { choicesOf, defaultLabelOf, groupsOf, helpOf, OWN_VALUE, withChoice } from './choices.js';
export { COLOURS, FOLLOWERS, readColour } from './colours.js';
export { fields, fieldsIn, withSettings } from './fields.js';
export { ALL_FILES, filesFor, MAIN_SCRIPT, modesOf, PACKS, SKIN_FILES } from './files.js';
export { escapeHtml } from './html.js';
export { isAttribute, PLACEHOLDER_CSS, toAttributes } from './look.js';
export { valueOf } from './read.js';
export { shortcode } from './shortcode.js';
export { toHtml } from './tag.js';
export type { Field, FieldType, GivenSettings, Problem, Settings } from './types.js';
