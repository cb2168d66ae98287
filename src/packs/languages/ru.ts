// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/ru.js';
import { addLanguage } from '../register.js';

addLanguage('ru', messages, pictures, mahjong);
