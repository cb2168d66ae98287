// Prints the figures in docs/performance.md. Name `editor`, `engine`, `kit`, `load`, `loader`, `page` or `results` to measure only that.
// After `load`, `loader` or `match`, the path of any other one-tag file measures that file too.
import { cpus } from 'node:os';
import * as engine from '../../dist/engine.js';
import { measureEditor } from './editor.js';
import { measureEngine } from './engine.js';
import { measureKit } from './kit.js';
import { measureLoader } from './loader.js';
import { measureLoadsAgainst, measureMatchesOf, measurePage } from './page.js';
import { measureResults } from './results.js';

const [only, file] = process.argv.slice(2);
const rows = [
  ...(!only || only === 'editor' ? await measureEditor() : []),
  ...(!only || only === 'engine' ? await measureEngine(engine) : []),
  ...(!only || only === 'kit' ? measureKit() : []),
  ...(!only || only === 'load' ? await measureLoadsAgainst(file) : []),
  ...(!only || only === 'loader' ? await measureLoader() : []),
  ...(!only || only === 'page' ? await measurePage() : []),
  ...(!only || only === 'results' ? await measureResults() : []),
  ...(only === 'match' ? await measureMatchesOf(file) : []),
];

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Figure | Measured | Baseline | Target | Met |\n|---|---|---|---|---|');
for (const { figure, value, baseline, target, met } of rows) {
  console.log(
    `| ${[figure, value, baseline, target, target && (met ? 'yes' : 'no')].join(' | ')} |`,
  );
}
