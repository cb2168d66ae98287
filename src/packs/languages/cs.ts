// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/cs.js';
import { addLanguage } from '../register.js';

addLanguage('cs', messages, pictures, mahjong);
