// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/ja.js';
import { addLanguage } from '../register.js';

addLanguage('ja', messages, pictures, mahjong);
