import {
  mahjongMessages,
  withPictureNames,
  type MahjongNames,
  type MessageOverrides,
  type Messages,
  type PictureNames,
} from '../i18n/messages.js';

const TAG = 'lian-lian-kan';

interface ElementClass {
  addTileSet(name: string, faces: unknown[]): void;
  addLanguage(tag: string, messages: MessageOverrides): void;
}

/** Calls back with the element's class, whether its script came first or comes later. */
export function withElement(use: (element: ElementClass) => void): void {
  // A server that renders the page may import a pack too.
  if (typeof customElements === 'undefined') return;
  const defined = customElements.get(TAG);
  const useClass = (found: unknown): void => use(found as ElementClass);
  if (defined) useClass(defined);
  else void customElements.whenDefined(TAG).then(useClass);
}

export function addLanguage(
  tag: string,
  messages: Messages,
  pictures: PictureNames,
  mahjong: MahjongNames,
): void {
  const all = { ...withPictureNames(messages, pictures), ...mahjongMessages(mahjong) };
  withElement((element) => element.addLanguage(tag, all));
}
