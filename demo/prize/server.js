import { getRequestListener } from '@hono/node-server';
import { createDesk } from 'lian-lian-kan/prize';
import { serveExample } from '../server/example-server.js';

/**
 * @import { Http2Bindings, HttpBindings } from '@hono/node-server'
 * @import { DeskOptions } from 'lian-lian-kan/prize'
 * @typedef {HttpBindings | Http2Bindings} Connection
 */

/** With its own pictures the element would work `kinds` out from how many there are, so it is stated. */
const RULES = { rows: 6, columns: 6, kinds: 8, timeLimit: 90, hints: 1, shuffles: 1 };

/** @param {Omit<DeskOptions<Connection>, 'rules'> & { port?: number }} options */
export function startPrizeServer({ port = 0, ...options }) {
  const desk = createDesk({
    rules: RULES,
    visitorOf: (_, { incoming }) => incoming.socket.remoteAddress,
    ...options,
  });
  return serveExample('prize', port, getRequestListener(desk, { overrideGlobalObjects: false }));
}
