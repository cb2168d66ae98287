// Written by `npm run translations`.
import { mahjong, messages, pictures } from '../../i18n/languages/vi.js';
import { addLanguage } from '../register.js';

addLanguage('vi', messages, pictures, mahjong);
