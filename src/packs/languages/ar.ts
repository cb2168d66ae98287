// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/ar.js';
import { addLanguage } from '../register.js';

addLanguage('ar', messages, pictures, mahjong);
