// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/ko.js';
import { addLanguage } from '../register.js';

addLanguage('ko', messages, pictures, mahjong);
