// lian-lian-kan/prize
export { createDesk, type DeskOptions } from '../prize/handler.js';
export type { Answer, Claim, Store } from '../prize/desk.js';
