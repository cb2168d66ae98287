import { serveExample } from '../server/example-server.js';
import { PrizeDesk } from './desk.js';

/** @import { IncomingMessage } from 'node:http' */

/** A win under the desk's rules is about 300 characters. */
const MAX_BODY_LENGTH = 10_000;

/**
 * @param {IncomingMessage} request
 * @returns {Promise<import('./desk.js').Claim | { reason: string }>}
 */
async function readClaim(request) {
  let body = '';
  for await (const chunk of request.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    body += chunk;
    if (body.length > MAX_BODY_LENGTH) return { reason: 'too-large' };
  }
  const { seed, record, key } = JSON.parse(body);
  return { seed, record, key };
}

/**
 * @param {IncomingMessage} request
 * @param {PrizeDesk} desk
 */
async function answer(request, desk) {
  if (request.url === '/seed') return desk.issue();
  if (request.url !== '/claim') return { reason: 'no-such-address' };
  const claim = await readClaim(request).catch(() => ({ reason: 'malformed' }));
  return 'reason' in claim ? claim : desk.claim(claim);
}

/** @param {{ port?: number, now?: () => number }} [options] */
export function startPrizeServer({ port = 0, now } = {}) {
  const desk = new PrizeDesk(now);
  return serveExample('prize', port, async (request, response) => {
    const result = await answer(request, desk);
    request.resume();
    response.writeHead(result.reason ? 400 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(result));
  });
}
