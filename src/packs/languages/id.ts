// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/id.js';
import { addLanguage } from '../register.js';

addLanguage('id', messages, pictures, mahjong);
