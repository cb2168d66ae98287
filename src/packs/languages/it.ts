// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/it.js';
import { addLanguage } from '../register.js';

addLanguage('it', messages, pictures, mahjong);
