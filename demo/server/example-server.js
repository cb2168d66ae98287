// What the prize and race examples share: serving a page and its files on loopback.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

/**
 * @import { RequestListener, Server } from 'node:http'
 * @import { AddressInfo } from 'node:net'
 * @typedef {{ server: Server, origin: string }} Example
 */

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** @param {string} path */
const inDemo = (path) => new URL(`../${path}`, import.meta.url);

/**
 * Only these are served, so no address can reach the server's own code.
 * @param {string} example
 */
function publicFiles(example) {
  const files = new Map([
    ['/', `${example}/index.html`],
    ['/page.js', `${example}/page.js`],
    ['/site.css', 'site.css'],
    ['/example.css', 'server/example.css'],
    ['/icon.svg', 'icon.svg'],
    ['/lian-lian-kan.js', '../dist/lian-lian-kan.js'],
  ]);
  for (const name of readdirSync(inDemo('examples/products'))) {
    files.set(`/products/${name}`, `examples/products/${name}`);
  }
  return files;
}

/**
 * Serves an example's page.
 * @param {string} example
 * @param {number} port 0 takes any free one.
 * @param {RequestListener} [onPost]
 * @returns {Promise<Example>}
 */
export async function serveExample(example, port, onPost) {
  const files = publicFiles(example);
  const server = createServer((request, response) => {
    if (request.method === 'POST' && onPost) return onPost(request, response);
    const file = files.get(String(request.url).split('?')[0]);
    if (!file) return response.writeHead(404).end('Not found');
    response
      .writeHead(200, { 'content-type': TYPES[extname(file)] })
      .end(readFileSync(inDemo(file)));
  });
  await new Promise((resolve, reject) =>
    server.on('error', reject).listen(port, '127.0.0.1', () => resolve(server)),
  );
  const address = /** @type {AddressInfo} */ (server.address());
  return { server, origin: `http://127.0.0.1:${address.port}` };
}

/**
 * Starts an example from the command line, on the port in `PORT` if there is one.
 * @param {(options: { port: number }) => Promise<Example>} start
 * @param {number} usualPort
 */
export async function runExample(start, usualPort) {
  const port = process.env.PORT ?? usualPort;
  try {
    const { origin } = await start({ port: Number(port) });
    console.log(`Open ${origin}/`);
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    console.error(`Cannot listen on port ${port} (${code}). Set PORT to a free one.`);
    process.exitCode = 1;
  }
}
