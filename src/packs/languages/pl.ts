// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/pl.js';
import { addLanguage } from '../register.js';

addLanguage('pl', messages, pictures, mahjong);
