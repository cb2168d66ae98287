// The desk over HTTP, with the limits that a public address needs.
import { Desk, type Answer, type Claim, type Offer } from './desk.js';

export interface DeskOptions<Context = unknown> extends Offer {
  /** Whose request it is: an address or an account. Without it, all count as one visitor. */
  visitorOf?: (request: Request, context: Context) => string | null | undefined;
  /** The most requests of one visitor in a minute. Default 60, or 600 without `visitorOf`. */
  perMinute?: number;
  /** The largest claim. Default 65,536. */
  maxBytes?: number;
}

const MINUTE_MS = 60_000;
const MAX_KEY_LENGTH = 200;
const STATUSES: Record<string, number> = { 'no-such-address': 404, 'too-large': 413, busy: 429 };

function respond(answer: Answer | object): Response {
  const { reason } = answer as Answer;
  const headers = {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    // The rest of its body is still on the way, and will not be read.
    ...(reason === 'too-large' && { connection: 'close' }),
    ...(reason === 'busy' && { 'retry-after': '60' }),
  };
  const status = reason ? (STATUSES[reason] ?? 400) : 200;
  return new Response(JSON.stringify(answer), { status, headers });
}

/** Counts a visitor's request, and says whether it is allowed. All counts end with their minute. */
function rateLimit(perMinute: number, now: () => number): (visitor: unknown) => boolean {
  const counts = new Map<unknown, number>();
  let start = now();
  return (visitor) => {
    if (Math.abs(now() - start) >= MINUTE_MS) {
      counts.clear();
      start = now();
    }
    counts.set(visitor, (counts.get(visitor) ?? 0) + 1);
    return counts.get(visitor)! <= perMinute;
  };
}

/** Stops at the limit, whatever length the request states. */
async function readBody({ body }: Request, maxBytes: number): Promise<string | undefined> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body?.getReader();
  for (let bytes = 0; bytes <= maxBytes; bytes += chunks.at(-1)!.length) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return new Blob(chunks).text();
    chunks.push(chunk);
  }
  reader!.releaseLock();
  return undefined;
}

function readClaim(body: string): Claim | undefined {
  try {
    const { seed, record, key = '' } = JSON.parse(body);
    const isWhole = [seed, record, key].every((field) => typeof field === 'string');
    return isWhole && key.length <= MAX_KEY_LENGTH ? { seed, record, key } : undefined;
  } catch {
    return undefined;
  }
}

function checkOptions({ store, rules, ...rest }: DeskOptions<never>): void {
  if (typeof store?.get !== 'function' || typeof store.add !== 'function') {
    throw new TypeError('createDesk needs a store with the methods get and add.');
  }
  if (!rules) throw new TypeError('createDesk needs rules, such as { rows: 6, columns: 6 }.');
  for (const name of ['seconds', 'perMinute', 'maxBytes'] as const) {
    const value = rest[name] ?? 1;
    if (typeof value !== 'number' || !(value > 0)) {
      throw new RangeError(`${name} is ${JSON.stringify(value)}; expected a number above 0.`);
    }
  }
}

/**
 * Answers a POST to any address that ends in `/seed` or `/claim`. `context` is whatever the server
 * hands over beside the request. If the store or `onCoupon` throws, so does the handler.
 */
export function createDesk<Context = unknown>(
  options: DeskOptions<Context>,
): (request: Request, context?: Context) => Promise<Response> {
  checkOptions(options);
  const { visitorOf, perMinute = visitorOf ? 60 : 600, maxBytes = 65_536 } = options;
  const desk = new Desk(options);
  const isAllowed = rateLimit(perMinute, options.now ?? Date.now);

  async function answer(request: Request, context: Context): Promise<object> {
    const [, action] = /\/(seed|claim)\/?$/.exec(new URL(request.url).pathname) ?? [];
    if (request.method !== 'POST' || !action) return { reason: 'no-such-address' };
    if (!isAllowed(visitorOf?.(request, context))) return { reason: 'busy' };
    if (action === 'seed') return desk.issue();
    const body = await readBody(request, maxBytes);
    if (body === undefined) return { reason: 'too-large' };
    const claim = readClaim(body);
    return claim ? desk.claim(claim) : { reason: 'malformed' };
  }

  return async (request, context) => respond(await answer(request, context!));
}
