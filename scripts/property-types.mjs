// Writes the types of the element's properties. A mapped type cannot give a setter its own type.
import { writeFileSync } from 'node:fs';
import { settings } from './settings.mjs';

const accessors = settings
  .filter(({ name }) => name !== 'lang')
  .map(({ name, comment }) => {
    const type = `Settings['${name}']`;
    const given = `${type} | string | null${name === 'seed' ? ' | number' : ''}`;
    return `  ${comment}\n  get ${name}(): ${type};\n  set ${name}(value: ${given});\n`;
  });

writeFileSync(
  new URL('../src/settings/properties.generated.ts', import.meta.url),
  `// Written by scripts/property-types.mjs.
import type { Settings } from './settings.js';

/** A property takes its own type or its attribute's text. \`null\` and \`undefined\` unset it. */
export interface SettingProperties {
${accessors.join('\n')}}
`,
);
