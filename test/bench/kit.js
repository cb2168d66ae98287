import { execFileSync } from 'node:child_process';
import { readText } from 'lian-lian-kan/lists';
import { ROOT } from '../support/site.js';
import { median } from './median.js';

const RUNS = 9;

/** The median, over new processes, of the milliseconds that importing `entry` takes. */
function importTime(entry) {
  const code = `const start = performance.now(); await import('${entry}'); console.log(performance.now() - start);`;
  const once = () =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: ROOT }));
  return Array.from({ length: RUNS }, once).sort((a, b) => a - b)[RUNS >> 1];
}

/** The median of the milliseconds for 2,000 rows of 30 columns, any two of which could be the pairs. */
function readingTime() {
  const cell = (number) => `word${(number * 48_271).toString(36)}`.padEnd(15, 'x');
  const row = (_, at) => Array.from({ length: 30 }, (_, column) => cell(at * 30 + column)).join();
  const text = Array.from({ length: 2000 }, row).join('\n');
  function once() {
    const start = performance.now();
    readText(text);
    return performance.now() - start;
  }
  return median(Array.from({ length: RUNS }, once));
}

export function measureKit() {
  const reading = readingTime();
  const [settings, engine] = ['settings', 'engine'].map((name) =>
    importTime(`lian-lian-kan/${name}`),
  );
  return [
    {
      figure: 'Importing `lian-lian-kan/settings` in a new Node process',
      value: `${settings.toFixed(0)} ms`,
      baseline: `${engine.toFixed(0)} ms for the engine`,
      target: 'under 100 ms',
      met: settings < 100,
    },
    {
      figure: 'Reading a list at the size limit, with its question',
      value: `${reading.toFixed(0)} ms`,
      target: 'about a second',
      met: reading < 1000,
    },
  ];
}
