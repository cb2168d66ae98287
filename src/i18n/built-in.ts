// The languages that need no pack, except with the slim file. A bundle drops the parts not named here.
import * as ja from './languages/ja.js';
import * as ko from './languages/ko.js';
import * as vi from './languages/vi.js';
import * as zhHans from './languages/zh-hans.js';
import * as zhHant from './languages/zh-hant.js';
import { withPictureNames, type MahjongNames, type MessageOverrides } from './messages.js';

export const BUILT_IN: Record<string, MessageOverrides> = {
  'zh-Hans': /* @__PURE__ */ withPictureNames(zhHans.messages, zhHans.pictures),
  'zh-Hant': /* @__PURE__ */ withPictureNames(zhHant.messages, zhHant.pictures),
  ja: /* @__PURE__ */ withPictureNames(ja.messages, ja.pictures),
  ko: /* @__PURE__ */ withPictureNames(ko.messages, ko.pictures),
  vi: /* @__PURE__ */ withPictureNames(vi.messages, vi.pictures),
};

/** These travel with the mahjong pack. */
export const BUILT_IN_MAHJONG: Record<string, MahjongNames> = {
  'zh-Hans': zhHans.mahjong,
  'zh-Hant': zhHant.mahjong,
  ja: ja.mahjong,
  ko: ko.mahjong,
  vi: vi.mahjong,
};
