// The settings as the fields of a form.
import { MAX_SIDE } from '../../src/engine/layout.js';
import { MAX_SECONDS, resolveOptions } from '../../src/engine/options.js';
import { PACK_LANGUAGES } from '../../src/i18n/languages.js';
import { MAX_WIN_AFTER } from '../../src/settings/branding.js';
import { nameOf, translatorFor, type Translate } from '../language/index.js';
import { CONDITIONS, FIRST_FIELDS } from './conditions.js';
import type { FieldName, FieldTexts } from './texts/fields.js';
import { TEXTS } from './texts/index.js';
import type { Field, FieldType, Settings } from './types.js';

export type { Settings };

/** A field without its texts. `labels` are its values' labels. */
interface Spec {
  type: FieldType;
  default?: string | number;
  labels?: Record<string, string>;
  min?: number;
  max?: number;
}

const USUAL = resolveOptions({ seed: 'any' });

export const COLOURS = 'background text accent accent-text board tile tile-text selected link'
  .split(' ')
  .map((part) => `${part}-colour`);

const text: Spec = { type: 'text' };
const lines: Spec = { type: 'lines' };
const url: Spec = { type: 'url' };
const time: Spec = { type: 'time', min: 0, max: MAX_SECONDS };
const side = (usual: number): Spec => ({ type: 'number', default: usual, min: 1, max: MAX_SIDE });
const allowance = (usual: string | number): Spec => ({ type: 'number', default: usual, min: 0 });
const toggle = (usual: 'on' | 'off'): Spec => ({
  type: 'switch',
  default: usual,
  labels: TEXTS.values.switch,
});
/** The first value is the default. */
const choice = (labels: Record<string, string>): Spec => ({
  type: 'choice',
  default: Object.keys(labels)[0],
  labels,
});

const GROUPS: Record<keyof typeof TEXTS.groups, Partial<Record<FieldName, Spec>>> = {
  basics: {
    rows: side(USUAL.rows),
    columns: side(USUAL.columns),
    'tile-set': choice(TEXTS.values['tile-set']),
    'time-limit': time,
    theme: choice(TEXTS.values.theme),
    skin: choice(TEXTS.values.skin),
  },
  tiles: {
    tiles: lines,
    lesson: toggle('off'),
    'tiles-lang': text,
    speak: choice(TEXTS.values.speak),
  },
  branding: {
    heading: text,
    logo: url,
    'logo-alt': text,
    'win-message': lines,
    'win-coupon': text,
    'win-link': url,
    'win-link-text': text,
    'win-after': { type: 'number', default: 1, min: 1, max: MAX_WIN_AFTER },
  },
  colours: Object.fromEntries(COLOURS.map((name) => [name, { type: 'colour' }])),
  modes: {
    modes: { type: 'choices', default: 'off', labels: TEXTS.values.modes },
    levels: choice(TEXTS.values.levels),
  },
  rules: {
    layout: choice(TEXTS.values.layout),
    gravity: choice(TEXTS.values.gravity),
    kinds: { type: 'number', min: 1 },
    paths: toggle('on'),
    'time-bonus': { ...time, default: 0 },
    scoring: choice(TEXTS.values.scoring),
    seed: text,
  },
  powerUps: {
    hints: allowance(USUAL.hints),
    shuffles: allowance(USUAL.shuffles),
    undos: allowance(USUAL.undos),
    bombs: allowance(USUAL.bombs),
    freezes: allowance(USUAL.freezes),
    'auto-shuffle': toggle('on'),
  },
  controls: {
    lang: { type: 'choice' },
    sound: toggle('off'),
    muted: toggle('off'),
    autostart: toggle('off'),
    'allow-untimed': toggle('on'),
    controls: toggle('on'),
    messages: lines,
  },
  saving: {
    'storage-key': text,
    'lesson-id': text,
    bookmark: text,
    share: toggle('off'),
    'share-url': url,
    rivals: lines,
  },
};

/** By name, in the order of the form. */
export const SPECS = new Map(
  Object.entries(GROUPS).flatMap(([group, specs]) =>
    Object.entries(specs).map(([name, spec]) => [
      name,
      { ...spec, group: group as keyof typeof GROUPS },
    ]),
  ),
);

export const textsOf = (name: string): FieldTexts => TEXTS.fields[name as FieldName];

const languages = (): Field['values'] =>
  ['en', ...PACK_LANGUAGES].map((value) => ({ value, label: nameOf(value) }));

export function fieldsIn(translate: Translate): Field[] {
  return [...SPECS].map(([name, { labels, group, ...spec }]) => {
    const { label, description, accepts, placeholder } = textsOf(name);
    const values =
      labels && Object.entries(labels).map(([value, text]) => ({ value, label: translate(text) }));
    return {
      name,
      label: translate(label),
      description: translate(description),
      group: translate(TEXTS.groups[group]),
      ...spec,
      default: String(spec.default ?? ''),
      isAdvanced: !FIRST_FIELDS.includes(name),
      ...structuredClone(CONDITIONS[name]),
      ...(values && { values }),
      ...(name === 'lang' && { values: languages() }),
      ...(accepts && { accepts: translate(accepts, spec) }),
      ...(placeholder && { placeholder: translate(placeholder) }),
    };
  });
}

/** Every setting, in the order and the groups of a form. */
export function fields(lang?: string): Field[] {
  return fieldsIn(translatorFor(lang));
}

/** New settings in the form's order, where a blank value is no setting. */
export function withSettings(settings: Settings, changes: Partial<Settings>): Settings {
  const merged = { ...settings, ...changes };
  const given = [...SPECS.keys()].filter((name) => merged[name]?.trim());
  return Object.fromEntries(given.map((name) => [name, merged[name]!]));
}
