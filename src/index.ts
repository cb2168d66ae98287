import { define, slimElement } from './define.js';
import { BUILT_IN } from './i18n/built-in.js';
import { LianLianKan } from './lian-lian-kan.js';

export { LianLianKan };
export type { Rival } from './settings/rivals.js';
export type { ConfigError } from './settings/read.js';
export type { Theme } from './settings/settings.js';
export type { Grants } from './engine/grants.js';
export type { Level } from './settings/levels.js';
export type {
  ClockChangeDetail,
  LessonResult,
  LianLianKanEventMap,
  LoseDetail,
  MismatchDetail,
  PickDetail,
  PowerUpDetail,
  ScoreDetail,
  SoundChangeDetail,
  StateChangeDetail,
  Status,
  TileInfo,
  WaitDetail,
  WinDetail,
} from './events.js';
export type { MessageOverrides } from './i18n/messages.js';
export type { Face, TileEntry } from './tiles/face.js';
export type { SetFace, SetKind } from './tiles/tile-sets.js';
export type { ModeName } from './settings/modes.js';
export type { Speak } from './settings/readers.js';
export type { TileSetName } from './tiles/sets.js';

declare global {
  interface HTMLElementTagNameMap {
    'lian-lian-kan': LianLianKan;
  }
}

const element = slimElement() ?? LianLianKan;
for (const [tag, messages] of Object.entries(BUILT_IN)) element.addLanguage(tag, messages);
define();
