// What a game needs beside its tag, as text.
import { files, runtime } from 'virtual:game-files';
import { LOADER, scriptsFor, type Settings } from '../../../kit/settings/index.js';
import { languageOf, textsFor } from '../../published/texts.js';
import { runtimeScript } from '../../published/script.js';

const texts = new Map<string, string>();

/** This comes before any page or export of a game is written. */
export async function loadFiles(settings: Settings): Promise<void> {
  const load = async (path: string) => texts.set(path, (await files[path]()).default);
  await Promise.all([LOADER, ...scriptsFor(settings)].map(load));
}

export function textOf(path: string): string {
  const text = texts.get(path);
  if (text === undefined) throw new Error(`${path} is not loaded`);
  return text;
}

/** The runtime in this game's language alone. */
export function runtimeFor(settings: Settings, markup?: string): string {
  return runtimeScript(runtime, { [languageOf(settings)]: textsFor(settings) }, markup);
}

export function inlineScript(code: string): string {
  // The HTML parser acts on these even inside a script's strings.
  return `<script>${code.replace(/<(?=\/?script|!--)/gi, '\\x3C').trimEnd()}</script>`;
}

export function inlineScripts(settings: Settings): string {
  return scriptsFor(settings).map(textOf).map(inlineScript).join('\n');
}
