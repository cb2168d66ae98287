import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import manifest from '../../custom-elements.json' with { type: 'json' };
import { LOADER, SCRIPTS } from '../../kit/settings/index.ts';

const NAME = 'virtual:game-files';

const quoted = (path: string): string => JSON.stringify(readFileSync(path, 'utf8'));

/** The maker imports the game's files as texts, since a page on file:// can fetch nothing. */
export const gameFiles: Plugin = {
  name: 'game-files',
  resolveId: { filter: { id: /^virtual:game-files/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:game-files/ },
    handler(id) {
      const [, path] = /\/(.+)\.text$/.exec(id) ?? [];
      if (path) return `export default ${quoted(`dist/${path}`)};`;
      const files = [LOADER, ...SCRIPTS].map(
        (path) => `'${path}': () => import('${NAME}/${path}.text')`,
      );
      const events = manifest.modules[0].declarations[0].events.map(({ name }) => name);
      return `export const files = {${files}};
        export const events = ${JSON.stringify(events)};
        export const runtime = ${quoted('build/parts/runtime.js')};`;
    },
  },
};
