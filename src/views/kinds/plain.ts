import { featureList, flowers } from '../screens/features.js';
import type { KindScreens } from '../screens/kind.js';
import { resultScreen } from '../screens/result.js';
import { startScreen } from '../screens/start.js';

export const plain: KindScreens = {
  ready(state, requests) {
    const { mode, context } = state;
    // Shisen-Sho is the plain game with two surprises.
    const body = mode && [flowers(context), featureList(['deadEnds'], context)];
    return startScreen(state, requests, { body });
  },
  result: resultScreen,
};
