import { OptionError } from '../engine/errors.js';
import { toJson } from '../engine/json.js';
import { resolveOptions, type GameOptions, type Rules } from '../engine/options.js';
import { seededRandom } from '../engine/random.js';
import { keeper, memo } from '../memo.js';
import { MODES } from '../settings/modes.js';
import { readBookmark } from '../storage/bookmark.js';
import { campaignOf } from './campaigns.js';
import { pairIds } from './pair-ids.js';
import { toEntries, type Entry } from '../tiles/face.js';
import { DAILY } from '../settings/readers.js';
import { planRound, type Setup } from './plan.js';
import { RULE_NAMES } from '../settings/rules.js';
import { configError } from '../settings/read.js';
import { GAME_SETTINGS, type SettingName, type Settings } from '../settings/settings.js';

const ANY = { seed: 'any', round: 1, untimed: false };
const USUAL = resolveOptions({ seed: ANY.seed });

/** Sorted and without defaults, so that a key outlives new options and a new order of them. */
function essence(values: object, defaults: Record<string, unknown> = {}): string[] {
  const differing = Object.entries(values).filter(
    ([name, value]) => value !== defaults[name] && toJson(value) !== toJson(defaults[name]),
  );
  return differing.map(toJson).sort();
}

/** Saves hold this key, so what goes into it is fixed for good. */
export function setupKey(setup: Setup, rules: Rules[], usual = USUAL): string {
  const { levels, entries = [], allowUntimed, options, mode, lessonPairs } = setup;
  const marks = {
    seed: options.seed,
    levels: levels && true,
    allowUntimed,
    mode,
    lesson: lessonPairs && (options.kinds ?? true),
  };
  const text = toJson([
    essence(marks, { allowUntimed: true }),
    rules.map((ofRound) => essence(ofRound, { ...usual })),
    entries.map(({ faces }) =>
      faces.map(({ name, listedName = name, src, lang }) =>
        essence({ name: listedName, src, lang }),
      ),
    ),
  ]);
  return [text, `${text}.`].map((seed) => seededRandom(seed)(2 ** 30).toString(36)).join('');
}

/** Throws an `OptionError`, which names the level, if the options do not go together. */
export function withKey(setup: Setup): Setup {
  const { levels, lessonPairs } = setup;
  const order = { ...ANY, entries: lessonPairs && [lessonPairs[0].index] };
  const rules = (levels ?? [{}]).map((level, index) => {
    try {
      const { rules } = planRound({ ...setup, levels: [level] }, order);
      const goals = setup.stops?.[index].goals;
      if (rules.scoring !== 'combo' && goals?.some(({ type }) => type === 'streak'))
        throw new OptionError('goals', goals, 'no streak, unless scoring is combo,');
      return rules;
    } catch (error) {
      if (!(error instanceof OptionError) || !levels) throw error;
      throw new OptionError(
        'levels',
        level,
        `${error.expected} for ${error.option} in level ${index + 1}`,
      );
    }
  });
  return { family: `${rules[0].rows}x${rules[0].columns}`, ...setup, key: setupKey(setup, rules) };
}

/** A lesson comes before modes, and modes before the element's own rules. */
function gameOf(settings: Settings, pairs: Entry[]): Partial<Setup> {
  const { lesson, lessonId, bookmark, modes, levels, seed } = settings;
  if (lesson) return { kind: 'lesson', family: 'lesson', lessonPairs: pairs, lessonId, bookmark };
  if (modes) return { modes: modes === true ? MODES : modes, options: {} };
  if (levels) return campaignOf(levels);
  return seed === DAILY ? { kind: 'daily' } : {};
}

export function toSetup(settings: Settings): Setup {
  const without = (name: SettingName, expected: string): Setup => ({
    ...toSetup({ ...settings, [name]: undefined }),
    conflict: configError(name, settings[name], expected),
  });
  const given = RULE_NAMES.filter((name) => settings[name] !== undefined);
  const options: GameOptions = Object.fromEntries(given.map((name) => [name, settings[name]]));
  const { lesson, lessonId, bookmark, tiles, allowUntimed = true } = settings;
  const entries = tiles && toEntries(tiles, lesson);
  const pairs = entries?.filter(({ faces }) => faces.length > 1) ?? [];
  if (lesson && pairs.length === 0)
    return without('lesson', 'at least one pair in tiles, such as cat=猫');
  if (lesson && bookmark && !readBookmark(bookmark, pairIds(pairs), lessonId)) {
    return without('bookmark', 'the result.bookmark of a lesson with this list');
  }
  try {
    const setup = withKey({
      key: '',
      kind: 'plain',
      options,
      entries,
      allowUntimed,
      ...gameOf(settings, pairs),
    });
    return setup.modes ? { ...setup, key: `${setup.key} ${setup.modes}` } : setup;
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    if (options.rows === 1 && options.columns === 1) {
      return without('columns', 'at least two cells, but rows is 1 too');
    }
    if (!settings.levels && !settings.layout) throw error;
    return without(error.option === 'levels' ? 'levels' : 'layout', error.expected);
  }
}

/** `toSetup`, which gives the same object until a setting that decides the rounds changes. */
export function setupMaker(): typeof toSetup {
  const keep = keeper<Settings>();
  const make = memo(toSetup);
  return (settings) =>
    make(keep(Object.fromEntries(GAME_SETTINGS.map((name) => [name, settings[name]]))));
}
