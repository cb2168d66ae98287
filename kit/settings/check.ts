import { MAX_SEED_LENGTH } from '../../src/engine/options.js';
import { GROUPS, SINGLES } from '../../src/packs/mahjong/names.js';
import { toSetup } from '../../src/plans/setup.js';
import { MAX_LEVELS } from '../../src/settings/levels.js';
import { readSetting, type Reading } from '../../src/settings/read.js';
import { MAX_RIVALS } from '../../src/settings/rivals.js';
import type { SettingName, Settings as Values } from '../../src/settings/settings.js';
import { json } from '../../src/settings/typed-text.js';
import { translatorFor, type Translate } from '../language/index.js';
import { SPECS, textsOf } from './fields.js';
import { hasMahjong } from './files.js';
import { settingOf, toTexts } from './read.js';
import { TEXTS } from './texts/index.js';
import type { Reason } from './texts/problems.js';
import type { FieldType, GivenSettings, Problem } from './types.js';

/** A reason, and what its sentence needs. */
type Cause = { reason: Reason } & Record<string, string | number | undefined>;

/** A problem before it is put into words. */
type Finding = Cause & { name: string };

const MAX_QUOTE = 40;
const MAX_ADDRESS_QUOTE = 120;

/** A drawing with no ice, and one tile at most. */
const NO_TILES = /^[.x/\s]*(#[.x/\s]*)?$/i;

const BY_TYPE: Record<FieldType, Reason> = {
  text: 'notLanguages',
  lines: 'notList',
  number: 'notAllowance',
  time: 'notTime',
  switch: 'notSwitch',
  choice: 'notChoice',
  choices: 'notChoice',
  colour: 'notColour',
  url: 'notAddress',
};

const BY_NAME: Record<string, Cause> = {
  rows: { reason: 'notInRange' },
  columns: { reason: 'notInRange' },
  'win-after': { reason: 'notInRange' },
  kinds: { reason: 'notCount' },
  seed: { reason: 'tooLong', max: MAX_SEED_LENGTH },
  levels: { reason: 'notLevels', max: MAX_LEVELS },
  rivals: { reason: 'notRivals', max: MAX_RIVALS },
  messages: { reason: 'notTexts' },
};

function abridged(text: string, length: number): string {
  const letters = [...text.trim().slice(0, 2 * length + 1)];
  return letters.slice(0, length).join('') + (letters.length > length ? '…' : '');
}

/** The value is not of the kind that its field takes. */
function wrongKind(name: string, text: string): Cause {
  const { type, min, max } = SPECS.get(name)!;
  const value = abridged(text, MAX_QUOTE);
  return { min, max, value, ...(BY_NAME[name] ?? { reason: BY_TYPE[type] }) };
}

function conflictIn(name: string, values: Values): Cause {
  if (name === 'lesson') return { reason: 'lessonWithoutPairs' };
  if (name === 'bookmark') return { reason: 'otherBookmark' };
  if (name === 'columns') return { reason: 'oneCell' };
  if (name === 'layout') return { reason: 'jammed' };
  if (!Array.isArray(values.levels)) return { reason: 'levelsConflict' };
  const index = values.levels.findIndex(
    (level) => toSetup({ ...values, levels: [level] }).conflict?.attribute === name,
  );
  return { reason: 'levelConflict', level: index + 1 };
}

/** The element sets aside every setting in conflict, though it reports one at a time. */
function findConflicts(values: Values): Finding[] {
  const name = toSetup(values).conflict?.attribute;
  if (!name) return [];
  const others = findConflicts({ ...values, [settingOf(name)!]: undefined });
  return [{ name, ...conflictIn(name, values) }, ...others];
}

/** The mahjong pack lets `messages` rename its tiles, and no pack is loaded here. */
function readBesideMahjong(messages: string): Reading {
  const reading = readSetting('messages', messages);
  if (reading.fault?.reason !== 'unknownText') return reading;
  const keys = [SINGLES, GROUPS].flat(2).map((name) => `tile.${name}`);
  const others = Object.entries(json(messages, '') as object).filter(
    ([key, text]) => !(keys.includes(key) && typeof text === 'string'),
  );
  return readSetting('messages', Object.fromEntries(others));
}

function findProblems(given: GivenSettings): Finding[] {
  const settings = toTexts(given);
  const read = (setting: SettingName, text: string): Reading =>
    setting === 'messages' && hasMahjong(settings)
      ? readBesideMahjong(text)
      : readSetting(setting, text);
  const values: Record<string, unknown> = {};
  const found: Finding[] = [];
  for (const [name, text] of Object.entries(settings)) {
    const setting = settingOf(name);
    const { value, error, fault } = setting ? read(setting, text) : {};
    if (setting) values[setting] = value;
    if (error && name === 'layout' && NO_TILES.test(text)) found.push({ name, reason: 'noTiles' });
    else if (error) found.push({ name, ...(fault ?? wrongKind(name, text)) });
  }
  return [...found, ...findConflicts(values)];
}

export function checkIn(settings: GivenSettings, translate: Translate): Problem[] {
  return findProblems(settings).map(({ name, reason, ...values }) => {
    const label = translate(textsOf(name).label);
    return { name, message: translate(TEXTS.problems[reason], { ...values, label }) };
  });
}

/** Only a live game can tell that a picture fails, by a `configerror` with its address as `value`. */
export function failedPicture(address: string, translate = translatorFor()): string {
  return translate(TEXTS.problems.failedPicture, {
    value: abridged(address, MAX_ADDRESS_QUOTE),
  });
}

/** One problem for each value that the element would refuse, wholly or in part. */
export function check(settings: GivenSettings, lang?: string): Problem[] {
  return checkIn(settings, translatorFor(lang));
}
