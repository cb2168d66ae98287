// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/es.js';
import { addLanguage } from '../register.js';

addLanguage('es', messages, pictures, mahjong);
