import { boardStyles } from './board/board.js';
import { buttonStyles } from './button.js';
import { campaignStyles } from './screens/campaign.js';
import { controlsStyles } from './hud/controls.js';
import { effectsStyles } from './board/effects.js';
import { emblemStyles } from './screens/emblem.js';
import { faceStyles } from './board/faces.js';
import { frameStyles } from './frame-styles.js';
import { headerStyles } from './hud/header.js';
import { helpStyles } from './screens/help.js';
import { menuStyles } from './hud/menu.js';
import { rivalsStyles } from './hud/rivals.js';
import { screenStyles } from './screens/styles.js';
import { themeStyles } from './theme.js';

export const STYLES = [
  themeStyles,
  frameStyles,
  buttonStyles,
  headerStyles,
  rivalsStyles,
  faceStyles,
  boardStyles,
  effectsStyles,
  emblemStyles,
  campaignStyles,
  helpStyles,
  screenStyles,
  controlsStyles,
  menuStyles,
];
