// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/tr.js';
import { addLanguage } from '../register.js';

addLanguage('tr', messages, pictures, mahjong);
