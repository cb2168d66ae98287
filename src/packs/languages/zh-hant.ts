// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/zh-hant.js';
import { addLanguage } from '../register.js';

addLanguage('zh-Hant', messages, pictures, mahjong);
