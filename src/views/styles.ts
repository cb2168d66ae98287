import { boardStyles } from './board/board.js';
import { buttonStyles } from './button.js';
import { controlsStyles } from './hud/controls.js';
import { captionStyles } from './board/caption.js';
import { effectsStyles } from './board/effects-styles.js';
import { emblemStyles } from './screens/emblem.js';
import { scrollingStyles } from './board/scrolling.js';
import { tileStyles } from './board/tile-styles.js';
import { logoStyles } from './hud/logo.js';
import { frameStyles } from './frame-styles.js';
import { gravityStyles } from './hud/gravity.js';
import { headerStyles } from './hud/header.js';
import { helpStyles } from './screens/help.js';
import { kindStyles } from './kinds/index.js';
import { demoStyles } from './screens/demo.js';
import { featureStyles } from './screens/features.js';
import { resultStyles } from './screens/result.js';
import { rewardStyles } from './screens/reward.js';
import { shortStyles } from './screens/short-styles.js';
import { menuStyles } from './hud/menu.js';
import { rivalsStyles } from './hud/rivals.js';
import { screenStyles } from './screens/styles.js';
import { themeStyles } from './theme.js';
import { worldStyles } from './worlds.js';

export const STYLES = [
  worldStyles,
  themeStyles,
  frameStyles,
  buttonStyles,
  headerStyles,
  gravityStyles,
  rivalsStyles,
  logoStyles,
  tileStyles,
  boardStyles,
  captionStyles,
  scrollingStyles,
  effectsStyles,
  emblemStyles,
  screenStyles,
  rewardStyles,
  demoStyles,
  featureStyles,
  helpStyles,
  resultStyles,
  kindStyles,
  shortStyles,
  controlsStyles,
  menuStyles,
];
