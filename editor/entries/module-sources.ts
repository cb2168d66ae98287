import type { Translations } from '../../kit/language/index.js';
import { sources } from '../element/sources.js';

const WORDS = import.meta.glob<Translations>('../../translations/{kit,editor}/*.json', {
  import: 'default',
});
const PACKS = import.meta.glob('../../src/packs/{languages/*,mahjong/index}.ts');

sources.words = (language) =>
  ['kit', 'editor'].map((part) => WORDS[`../../translations/${part}/${language}.json`]());

sources.script = (path) => {
  const source = path.toLowerCase().replace('tile-sets/mahjong', 'mahjong/index');
  return PACKS[`../../src/packs/${source.replace(/js$/, 'ts')}`]?.() ?? import('lian-lian-kan');
};
