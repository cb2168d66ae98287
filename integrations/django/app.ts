import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { LOADER, SCRIPTS } from '../../kit/settings/index.js';

const SOURCE = 'integrations/django';

/** Writes what pip installs: the app, with the loader, the editor and all that they may fetch. */
export function writeDjangoApp(folder: string): void {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const project = readFileSync(`${SOURCE}/pyproject.toml`, 'utf8');
  cpSync(`${SOURCE}/lian_lian_kan`, `${folder}/lian_lian_kan`, { recursive: true });
  writeFileSync(`${folder}/pyproject.toml`, project.replace('{{version}}', version));
  for (const name of ['LICENSE', 'NOTICE']) cpSync(name, `${folder}/${name}`);
  for (const path of [LOADER, ...SCRIPTS, 'editor.js', 'editor']) {
    cpSync(`dist/${path}`, `${folder}/lian_lian_kan/static/lian_lian_kan/${path}`, {
      recursive: true,
    });
  }
}
