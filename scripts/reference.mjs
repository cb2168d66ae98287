// Writes docs/reference.md from the manifest and the English messages.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { tsImport } from 'tsx/esm/api';

const { en } = await tsImport('../src/i18n/languages/en.ts', import.meta.url);
const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

const code = (text) => `\`${text}\``;
const named = (items) => items.map(({ name, description }) => [code(name), description]);

function table(headings, rows) {
  const cell = (text) => text.replace(/\|/g, '\\|').replace(/\n/g, ' ');
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.map(cell).join(' | ')} |`).join('\n');
}

const attributes = element.attributes.map(
  ({ name, description, values = [], accepts = [], ...rest }) => [
    code(name),
    description,
    [...values.map(code), accepts].flat().join(', '),
    rest.default,
  ],
);
const isSetting = ({ name }) => element.attributes.some(({ fieldName }) => fieldName === name);
const state = element.members.filter((member) => member.kind === 'field' && !isSetting(member));
const calls = (isStatic) =>
  element.members
    .filter((member) => member.kind === 'method' && !!member.static === isStatic)
    .map((method) => ({
      ...method,
      name: `${method.name}(${(method.parameters ?? []).map(({ name }) => name).join(', ')})`,
    }));
const messages = Object.entries(en).map(([key, text]) => [
  code(key),
  typeof text === 'string' ? text : code(JSON.stringify(text)),
]);

const page = `# Reference

<!-- Written by \`npm run docs\` from the source's JSDoc. -->

## Attributes

${table(['Attribute', 'Sets', 'Takes', 'Default'], attributes)}

Switches also take \`true\`/\`false\`, \`yes\`/\`no\` and \`1\`/\`0\`; a bare one is on. Any other empty
attribute means its default. Letter case, stray spaces, full-width characters and curly quotes make no
difference, except that free text keeps its case, and the heading and the reward their quotes.
Names work without their hyphen, and \`cols\` is \`columns\`.

A bad value takes its default, but [not so \`tiles\` or \`settings\`](tiles.md#a-list-with-faults).
One console warning and one \`configerror\` say what is accepted.

Each attribute has a camelCase property that takes the same text or the natural type. It reads back
what you set, parsed, or \`undefined\`; \`null\` unsets it. \`lang\` reads back as on any element.

\`tile-set\`, \`theme\`, \`lang\`, \`messages\`, \`sound\`, \`muted\`, \`controls\`, \`tiles-lang\`, \`speak\`,
\`share\`, \`share-url\`, \`rivals\` and all from \`skin\` to \`win-after\` apply in place.
A real change to the rules or the tiles returns a running game to \`ready\`; after a win or a loss it
waits for \`start()\` or \`exit()\`. Either way play begins again at round 1 and score 0, unless
\`storage-key\` has [a run to go on with](saves.md).

## Methods

Each returns whether it acted, and none throws in the wrong state.

${table(['Method', 'Does'], named(calls(false)))}

The class has two more, for [packs](packs.md).

${table(['Static method', 'Does'], named(calls(true)))}

## State

Read-only. Times are in seconds. During a round, \`new Game(element.options)\` deals its board.

${table(['Property', 'Is'], named(state))}

## Events

All bubble and are composed, and the state is up to date when they fire. \`tiles\` is two of
\`{name, entry, side}\`: the face's name, its place in the list from 0, and 0 or 1 for its side.

${table(['Event', 'When, and its `detail`'], named(element.events))}

## Slots

${table(['Slot', 'Is'], named(element.slots))}

## Parts

${table(['Part', 'Is'], named(element.cssParts))}

## Custom properties

They work on the element or on any ancestor.

${table(['Property', 'Sets'], named(element.cssProperties))}

## Messages

The keys for \`messages\`. A text may be \`{"one": "…", "other": "…"}\`, chosen by its \`{count}\`.
\`tile.\` and a picture's English name, such as \`tile.apple\`, renames that picture.

${table(['Key', 'English'], messages)}
`;

writeFileSync('docs/reference.md', await format(page, { parser: 'markdown' }));
