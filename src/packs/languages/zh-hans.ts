// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/zh-hans.js';
import { addLanguage } from '../register.js';

addLanguage('zh-Hans', messages, pictures, mahjong);
