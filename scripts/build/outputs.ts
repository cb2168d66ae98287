// The forms in which code is built. Each output is an environment of Vite.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BuildEnvironmentOptions, EnvironmentOptions, Plugin, Rolldown } from 'vite';
import { notices } from './notices.ts';
import { forAnyPage } from './plugins.ts';

export interface Output {
  name: string;
  options: EnvironmentOptions;
}

/** Paths of source files, by the names that they are built under. */
export type Entries = Record<string, string>;

interface Recipe extends BuildEnvironmentOptions {
  /** Which of a library's builds is taken. */
  conditions?: string[];
  plugins?: Plugin[];
  output?: Rolldown.OutputOptions;
}

export function output(path: string, recipe: Recipe): Output {
  // Lit's development build stays out, whatever NODE_ENV is.
  const { conditions = ['module', 'browser'], plugins = [], output, ...build } = recipe;
  const rolldownOptions = {
    plugins: [...plugins, notices],
    // The xlsx reader tries these where there is no browser.
    external: ['node:zlib', 'fs/promises'],
    checks: { bundlerTimings: false },
    output,
    ...build.rolldownOptions,
  };
  const common = { target: 'es2022', emptyOutDir: false, reportCompressedSize: false };
  return {
    name: path.replace(/\W/g, '_'),
    options: {
      consumer: 'client',
      resolve: { conditions },
      build: { ...common, ...build, rolldownOptions },
    },
  };
}

/** ES modules, for bundlers and Node. They import Lit, and hold any other library. */
export function modules(folder: string, entry: Entries): Output {
  return output(folder, {
    outDir: folder,
    lib: { entry, formats: ['es'] },
    conditions: ['module', 'default'],
    minify: false,
    license: folder !== 'dist' && { fileName: 'LICENSES.md' },
    rolldownOptions: { external: [/^lit($|\/)/, 'lian-lian-kan', 'node:zlib', 'fs/promises'] },
  });
}

/** A classic script for other people's pages. It adds no global name but `globalName`, its exports. */
export function script(path: string, entry: string, globalName?: string, intro = ''): Output {
  return output(path, {
    outDir: dirname(path),
    lib: { entry, formats: ['iife'], name: globalName ?? 'unused', fileName: () => basename(path) },
    plugins: [forAnyPage(!globalName)],
    output: { intro, exports: 'named', strict: true, generatedCode: { symbols: false } },
  });
}

/** A classic script that leaves its exports on its own element, for editor/entries/beside.ts. */
export function part(path: string, entry: string): Output {
  return output(path, {
    outDir: dirname(path),
    lib: { entry, formats: ['iife'], name: 'part', fileName: () => basename(path) },
    plugins: [forAnyPage(true)],
    output: { footer: 'document.currentScript.exports = part;', exports: 'named', strict: true },
  });
}

/** A script that `isNeedless` does nothing. Lit gets a global object of its own, so no name leaks. */
export function mainScript(
  path: string,
  entry: string,
  isNeedless: string,
  tag = 'lian-lian-kan',
): Output {
  const intro = `
    if (!window.customElements) return;
    const definedElement = customElements.get('${tag}');
    if (${isNeedless}) return;
    const litPropertyMetadata = new WeakMap();
    const globalThis = { trustedTypes: window.trustedTypes, ShadowRoot, litPropertyMetadata };`;
  return script(path, entry, undefined, intro);
}

/** Empties folders of all but the types, which TypeScript writes. */
export function clear(...folders: string[]): void {
  for (const folder of folders.filter(existsSync)) {
    const names = readdirSync(folder).filter((name) => name !== 'types');
    for (const name of names) rmSync(join(folder, name), { recursive: true });
  }
}
