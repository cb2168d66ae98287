// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/sv.js';
import { addLanguage } from '../register.js';

addLanguage('sv', messages, pictures, mahjong);
