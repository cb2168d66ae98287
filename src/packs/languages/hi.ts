// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/hi.js';
import { addLanguage } from '../register.js';

addLanguage('hi', messages, pictures, mahjong);
