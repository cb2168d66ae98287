// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/nl.js';
import { addLanguage } from '../register.js';

addLanguage('nl', messages, pictures, mahjong);
