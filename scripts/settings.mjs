// Reads the documented settings from the source, for the manifest and for the element's types.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const FILES = [
  'src/settings/rules.ts',
  'src/settings/settings.ts',
  'src/settings/branding.ts',
  'src/settings-element.ts',
];

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

function* settingsIn(node) {
  const [doc] = node.jsDoc ?? [];
  const tags = doc?.tags?.map((tag) => [tag.tagName.text, oneLine(tag.comment ?? '')]) ?? [];
  if (tags.some(([name]) => name === 'default')) {
    const type = node.type ?? node.initializer.typeArguments[0];
    yield {
      ...Object.fromEntries(tags),
      name: node.name.text,
      type: type.getText(),
      description: oneLine(doc.comment),
      comment: doc.getText(),
    };
  }
  for (const child of node.getChildren()) yield* settingsIn(child);
}

/** Each has `name`, `type`, `description`, `default`, and perhaps `values` and `accepts`. */
export const settings = FILES.flatMap((path) => {
  const text = readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
  return [...settingsIn(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true))];
});
