// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/uk.js';
import { addLanguage } from '../register.js';

addLanguage('uk', messages, pictures, mahjong);
