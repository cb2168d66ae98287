// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/th.js';
import { addLanguage } from '../register.js';

addLanguage('th', messages, pictures, mahjong);
