// The bundled runtime as a script that leaves no global name.
import type { Texts } from './texts.js';

/** Where the site keeps the runtime with every language, for short codes. */
export const RUNTIME_PATH = 'runtime.js';
/** The bundle keeps its exports under this name. */
export const RUNTIME_NAME = 'runtime';

/** ASCII reads the same on a page in any encoding. */
const toAsciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** It starts the games that are on its page. With `markup`, it first puts that where it stands. */
export function runtimeScript(
  bundle: string,
  languages: Record<string, Texts>,
  markup?: string,
): string {
  const texts = toAsciiJson(languages);
  const run = markup
    ? `const llkMarkup = ${toAsciiJson(markup)};\n${RUNTIME_NAME}.put(${texts}, llkMarkup);`
    : `${RUNTIME_NAME}.start(${texts});`;
  return `;(function () {\n${bundle}${run}\n})();\n`;
}

/** The markup that such a script carries. Throws if it is damaged. */
export function markupInScript(script: string): string | undefined {
  const [, json] = /^const llkMarkup = (".*?);?$/m.exec(script) ?? [];
  return json && JSON.parse(json);
}
