import type { Summary } from '../../session/view.js';
import type { KindScreens } from '../screens/kind.js';
import { adventure } from './adventure.js';
import { challenge } from './challenge.js';
import { chooser, chooserStyles } from './chooser.js';
import { daily } from './daily.js';
import { lesson, lessonStyles } from './lesson.js';
import { levels, levelsStyles } from './levels.js';
import { mapStyles } from './map.js';
import { plain } from './plain.js';
import { quick, quickStyles } from './quick.js';

const SCREENS: { [Kind in Summary['kind']]: KindScreens<Summary & { kind: Kind }> } = {
  plain,
  quick,
  levels,
  adventure,
  daily,
  lesson,
  challenge,
  chooser,
};

export const screensOf = ({ kind }: Summary): KindScreens => SCREENS[kind];

export const kindStyles = [levelsStyles, lessonStyles, chooserStyles, quickStyles, mapStyles];
