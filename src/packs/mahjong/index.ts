import { withElement } from '../register.js';
import { faces } from './faces.js';
import { names } from './names.js';

withElement((element) => {
  for (const [tag, messages] of Object.entries(names)) element.addLanguage(tag, messages);
  element.addTileSet('mahjong', faces);
});
