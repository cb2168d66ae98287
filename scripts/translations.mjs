// Brings the translations in line with the source: a new text comes in empty, and an unused one goes.
// With --check, it writes nothing. It fails while a text or a placeholder is missing.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LANGUAGES } from '../kit/language/owners.js';
import { languageLists } from './translations/language-lists.mjs';
import { textsByPart } from './translations/texts.mjs';

const isCheck = process.argv.includes('--check');
const faults = [];

const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');

function keep(path, content) {
  if (content === read(path)) return;
  if (isCheck) return void faults.push(`${path} is stale: npm run translations`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const placeholdersOf = (text) => String(text.match(/\{\w+\}/g)?.sort());

function faultOf(english, text) {
  if (!text) return 'lacks';
  return placeholdersOf(text) === placeholdersOf(english) ? '' : 'has other placeholders than';
}

const parts = textsByPart();
for (const language of LANGUAGES.filter((tag) => tag !== 'en')) {
  const pathOf = (part) => `translations/${part}/${language}.json`;
  // A text keeps its translation when it moves to another part.
  const entries = Object.keys(parts).flatMap((part) =>
    Object.entries(JSON.parse(read(pathOf(part)) || '{}')),
  );
  const known = new Map(entries.filter(([, text]) => text));
  for (const [part, texts] of Object.entries(parts)) {
    const table = texts.toSorted().map((english) => [english, known.get(english) ?? '']);
    keep(pathOf(part), `${JSON.stringify(Object.fromEntries(table), null, 2)}\n`);
    for (const [english, text] of table) {
      const fault = faultOf(english, text);
      if (fault) faults.push(`${pathOf(part)} ${fault} ${JSON.stringify(english)}`);
    }
  }
}
for (const [path, content] of await languageLists()) keep(path, content);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
