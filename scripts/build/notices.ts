// Owners copy a script alone, so each starts with the licences of what is bundled in it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Our own files that hold others' work, by the title of its section in NOTICE. */
const BORROWED: Record<string, RegExp> = {
  'Fluent Emoji': /\/src\/tiles\/art\.generated\.ts|\/demo\/examples\/pictures\//,
  'LXGW WenKai TC': /\/src\/packs\/mahjong\/art\.generated\.ts/,
  'Unicode CLDR': /\/src\/(i18n|packs)\/languages\/(?!en\.ts)/,
};
const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;

const read = (...path: string[]): string =>
  readFileSync(join(...path), 'utf8')
    .replaceAll('\r', '')
    .trim();

/** Every other script is used with the element's, which has our licence in full. */
function ownNotice(files: string[]): string {
  const { name, version } = JSON.parse(read('package.json'));
  const hasElement = files.some((file) => file.endsWith('/src/lian-lian-kan.ts'));
  return `${name} ${version}\n${hasElement ? read('LICENSE') : 'MIT License'}`;
}

function borrowedNotices(files: string[]): string[] {
  const sections = read('NOTICE').split('\n\n\n');
  const titles = Object.keys(BORROWED).filter((title) =>
    files.some((file) => BORROWED[title].test(file)),
  );
  return titles.map((title) => {
    const section = sections.find((text) => text.startsWith(title));
    if (!section) throw new Error(`NOTICE has no section on ${title}.`);
    return section;
  });
}

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return read(folder, file);
  const { license, author } = JSON.parse(read(folder, 'package.json'));
  if (!license) throw new Error(`${folder} states no licence.`);
  return `${license} licence${author ? `, ${author.name ?? author}` : ''}`;
}

/** Packages under one and the same text share it. */
function packageNotices(files: string[]): string[] {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const namesByText = new Map<string, string[]>();
  for (const folder of [...folders].sort()) {
    const text = licenceOf(folder);
    const { name } = JSON.parse(read(folder, 'package.json'));
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `${names.join(', ')}\n\n${text}`);
}

export const notices: Plugin = {
  name: 'notices',
  generateBundle(_, bundle) {
    for (const chunk of Object.values(bundle).filter((file) => file.type === 'chunk')) {
      const files = chunk.moduleIds.filter(
        (id) => !id.startsWith('\0') && chunk.modules[id].renderedLength > 0,
      );
      const texts = [ownNotice(files), ...borrowedNotices(files), ...packageNotices(files)];
      chunk.code = `/*! ${texts.join('\n\n\n').replaceAll('*/', '* /')}\n*/\n${chunk.code}`;
    }
  },
};
