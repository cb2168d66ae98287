// The settings form that the playground and the WordPress block both draw.
import { COLOURS } from './colours.js';
import { SKINS } from './look.js';
import { attributes } from './manifest.js';

const GROUPS = {
  Basics: ['rows', 'columns', 'tile-set', 'time-limit', 'theme', 'skin'],
  'Your own tiles': ['tiles'],
  'Your colours': COLOURS.map(({ name }) => name),
  'Board and rules': ['layout', 'gravity', 'kinds', 'scoring', 'seed', 'levels'],
  'Power-ups': ['hints', 'shuffles', 'undos', 'bombs', 'freezes', 'auto-shuffle'],
  'Language and controls': ['lang', 'sound', 'autostart', 'allow-untimed', 'controls', 'messages'],
  'Saving and sharing': ['storage-key', 'share', 'rivals'],
};

const LABELS = {
  lang: 'Language',
  kinds: 'Different pictures',
  'accent-colour': 'Main button colour',
  'accent-text-colour': 'Main button text colour',
  'selected-colour': 'Selected tile colour',
  'link-colour': 'Line colour',
};

/** Placeholders for the fields that take several lines. */
const SAMPLES = {
  tiles: 'cat = 猫\ndog = 狗\nfish = 鱼',
  layout: '.####.\n######\n.####.',
  levels: '[{"rows": 4}, {"gravity": "down"}]',
  messages: '{"won": "You did it!"}',
  rivals: '[{"name": "Team B", "pairsLeft": 12}]',
};

const SKIN = {
  name: 'skin',
  description: 'An example stylesheet, in place of the theme.',
  default: 'none',
  values: SKINS,
};

const COLOUR_FIELDS = COLOURS.map(({ name, description }) => ({
  name,
  // After a colon, the manifest lists what else CSS could put there.
  description: description.replace(/:.*/, '.'),
  default: 'Automatic',
  isColour: true,
}));

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

const FIELDS = [...attributes, SKIN, ...COLOUR_FIELDS].map((field) => ({
  ...field,
  label: LABELS[field.name] ?? capitalise(field.name.replaceAll('-', ' ')),
  description: field.description.replace(/`(.*?)`/g, '“$1”'),
  sample: SAMPLES[field.name],
}));

const grouped = Object.values(GROUPS).flat();
const others = FIELDS.map(({ name }) => name).filter((name) => !grouped.includes(name));

/** The fields under their titles. An attribute that no group lists comes last. */
export const FIELD_GROUPS = Object.entries({ ...GROUPS, Other: others })
  .filter(([, names]) => names.length > 0)
  .map(([title, names]) => ({
    title,
    fields: names.map((name) => FIELDS.find((field) => field.name === name)),
  }));

export function helpOf({ description, accepts, values }) {
  if (!accepts) return description;
  return `${description} ${values ? `Your own: ${accepts}` : capitalise(accepts)}.`;
}

/** The value of the choice that opens a text box, where a list is not closed. */
export const OWN_VALUE = '(own)';

export function choicesOf({ values, accepts, default: fallback }) {
  return [
    { value: '', label: `Default (${fallback})` },
    ...values.map((value) => ({ value, label: value })),
    ...(accepts ? [{ value: OWN_VALUE, label: 'Your own…' }] : []),
  ];
}

/** Whether `value` is none of the field's choices. */
export function isUnlisted({ values }, value) {
  return value !== '' && !values.includes(value);
}

/** New settings in the manifest's order, where a blank value is no setting. */
export function withSettings(settings, changes) {
  const merged = { ...settings, ...changes };
  const given = FIELDS.filter(({ name }) => merged[name]?.trim());
  return Object.fromEntries(given.map(({ name }) => [name, merged[name]]));
}
