// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/pt.js';
import { addLanguage } from '../register.js';

addLanguage('pt', messages, pictures, mahjong);
