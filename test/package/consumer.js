import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../support/site.js';

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** An empty project outside the checkout. */
export function newProject(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'lian-lian-kan-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  const all = { 'package.json': '{"private": true, "type": "module"}', ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return folder;
}

/** The path of a new tarball, of the package as it was last built. */
export function pack(t) {
  const folder = newProject(t);
  const output = run(ROOT, 'npm', 'pack', '--pack-destination', folder, '--ignore-scripts');
  return join(folder, output.trim().split('\n').at(-1));
}

/** The first block of code in this language on a page of the docs, after `heading`. */
export function codeOf(file, language, heading = '') {
  const text = readFileSync(join(ROOT, 'docs', file), 'utf8');
  return text
    .slice(text.indexOf(`# ${heading}`))
    .split(`\`\`\`${language}\n`)[1]
    .split('```')[0];
}
