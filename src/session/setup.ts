import { OptionError } from '../engine/errors.js';
import { toJson } from '../engine/json.js';
import { levels as campaign } from '../engine/levels.js';
import { resolveOptions, type GameOptions, type Rules } from '../engine/options.js';
import { seededRandom } from '../engine/random.js';
import { keeper, memo } from '../memo.js';
import { toEntries } from '../tiles/face.js';
import { planRound, type Setup } from './plan.js';
import { RULE_NAMES } from '../settings/rules.js';
import { configError } from '../settings/read.js';
import { GAME_SETTINGS, type Settings } from '../settings/settings.js';

const ANY = { seed: 'any', round: 1, untimed: false };
const USUAL = resolveOptions({ seed: ANY.seed });

/** Sorted and without defaults, so that a key outlives new options and a new order of them. */
function essence(values: object, defaults: Record<string, unknown> = {}): string[] {
  const differing = Object.entries(values).filter(
    ([name, value]) => toJson(value) !== toJson(defaults[name]),
  );
  return differing.map(toJson).sort();
}

/** Saves hold this key, so what goes into it is fixed for good. */
export function setupKey(setup: Setup, rules: Rules[], usual = USUAL): string {
  const { levels, entries = [], allowUntimed, options } = setup;
  const text = toJson([
    essence({ seed: options.seed, levels: levels && true, allowUntimed }, { allowUntimed: true }),
    rules.map((ofRound) => essence(ofRound, { ...usual })),
    entries.map(({ faces }) => faces.map(({ name, src, lang }) => essence({ name, src, lang }))),
  ]);
  return [text, `${text}.`].map((seed) => seededRandom(seed)(2 ** 30).toString(36)).join('');
}

export function toSetup(settings: Settings): Setup {
  const given = RULE_NAMES.filter((name) => settings[name] !== undefined);
  const options: GameOptions = Object.fromEntries(given.map((name) => [name, settings[name]]));
  const setup: Setup = {
    key: '',
    options,
    levels: settings.levels === true ? campaign : settings.levels || undefined,
    entries: settings.tiles && toEntries(settings.tiles),
    allowUntimed: settings.allowUntimed ?? true,
  };
  const rules: Rules[] = [];
  try {
    for (const level of setup.levels ?? [{}]) {
      rules.push(planRound({ ...setup, levels: [level] }, ANY).rules);
    }
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const isOwnSize = options.rows === 1 && options.columns === 1;
    const name = isOwnSize ? 'columns' : 'levels';
    const where = isOwnSize ? '' : ` for ${error.option} in level ${rules.length + 1}`;
    const conflict = configError(name, settings[name], error.expected + where);
    return { ...toSetup({ ...settings, [name]: undefined }), conflict };
  }
  return { ...setup, key: setupKey(setup, rules) };
}

/** `toSetup`, which gives the same object until a setting that decides the rounds changes. */
export function setupMaker(): typeof toSetup {
  const keep = keeper<Settings>();
  const make = memo(toSetup);
  return (settings) =>
    make(keep(Object.fromEntries(GAME_SETTINGS.map((name) => [name, settings[name]]))));
}
