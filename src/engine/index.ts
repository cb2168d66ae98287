export { adventure } from './adventure.js';
export { Game } from './game.js';
export { levels } from './levels.js';
export { verify, type Verdict } from './verify.js';
export type { Grants } from './grants.js';
export type { Gravity } from './gravity.js';
export type { GameOptions, Rules, Scoring } from './options.js';
export type { Shape } from './shapes.js';
export type { Allowance, Cell, GameStatus, Move, Obstacles, PowerUp, Remaining } from './types.js';
