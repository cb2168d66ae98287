// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/fa.js';
import { addLanguage } from '../register.js';

addLanguage('fa', messages, pictures, mahjong);
