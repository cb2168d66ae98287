import { BUILT_IN_MAHJONG } from '../../i18n/built-in.js';
import { mahjongMessages } from '../../i18n/messages.js';
import { withElement } from '../register.js';
import { faces } from './faces.js';

withElement((element) => {
  for (const [tag, names] of Object.entries(BUILT_IN_MAHJONG)) {
    element.addLanguage(tag, mahjongMessages(names));
  }
  element.addTileSet('mahjong', faces);
});
