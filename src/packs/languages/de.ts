// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/de.js';
import { addLanguage } from '../register.js';

addLanguage('de', messages, pictures, mahjong);
