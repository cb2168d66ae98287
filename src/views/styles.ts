import { boardStyles } from './board.js';
import { buttonStyles } from './button.js';
import { campaignStyles } from './campaign.js';
import { controlsStyles } from './controls.js';
import { effectsStyles } from './effects.js';
import { emblemStyles } from './emblem.js';
import { faceStyles } from './faces.js';
import { frameStyles } from './frame-styles.js';
import { headerStyles } from './header.js';
import { helpStyles } from './help.js';
import { menuStyles } from './menu.js';
import { rivalsStyles } from './rivals.js';
import { screenStyles } from './screen-styles.js';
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
].join('');
