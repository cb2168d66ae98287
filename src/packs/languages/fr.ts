// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/fr.js';
import { addLanguage } from '../register.js';

addLanguage('fr', messages, pictures, mahjong);
