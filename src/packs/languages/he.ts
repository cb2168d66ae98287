// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/he.js';
import { addLanguage } from '../register.js';

addLanguage('he', messages, pictures, mahjong);
