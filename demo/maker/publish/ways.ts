// What the buttons of the publish bar do. It is loaded at the first press of one.
import type { MadeGame } from '../../published/game.js';
import type { Design } from '../design/design.js';
import { gameFile, lmsPackage, type Download } from '../exporters/index.js';
import type { Finding } from './checks.js';
import { developersPanel } from './developers-panel.js';
import { linkPanel } from './link-panel.js';
import type { Publisher } from './publisher.js';
import { checkFile, checkLink, checkLms } from './route-checks.js';
import { sitePanel } from './site-panel.js';

export { checkGame } from './checks.js';
export { checkPanel } from './findings.js';

export type WayName = 'link' | 'site' | 'file' | 'lms' | 'developers';

/** It opens a dialog, or else downloads a file. */
type Way = { check?: (design: Design) => Finding[] } & (
  { panel: (publisher: Publisher) => unknown } | { file: (game: MadeGame) => Download }
);

export const WAYS: Record<WayName, Way> = {
  link: { check: checkLink, panel: linkPanel },
  site: { panel: sitePanel },
  file: { check: checkFile, file: gameFile },
  lms: { check: checkLms, file: lmsPackage },
  developers: { panel: developersPanel },
};
