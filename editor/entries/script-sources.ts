import type { Translations } from '../../kit/language/index.js';
import { sources } from '../element/sources.js';
import { loadBeside } from './beside.js';

sources.words = (language) => [loadBeside(`editor/${language}.js`) as Promise<Translations>];
sources.script = loadBeside;
