// Finds every text that an owner reads, and the part of translations/ that it belongs to.
import { readdirSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import ts from 'typescript';
import { findTexts } from '../../demo/language/page-texts.js';
import { SERVER_TEXTS } from '../../integrations/wordpress/server-texts.js';
import { KIT_TEXTS } from '../../kit/entries/texts.js';

function* calls(node, path) {
  if (ts.isCallExpression(node) && node.expression.getText() === 'msg') {
    const [text] = node.arguments;
    if (ts.isStringLiteralLike(text)) yield text.text;
    else if (ts.isTemplateExpression(text) || ts.isConditionalExpression(text)) {
      throw new Error(
        `${path}: msg() needs one whole text, with {0} for a value: ${text.getText()}`,
      );
    }
  }
  for (const child of node.getChildren()) yield* calls(child, path);
}

/** The texts that are written in calls of `msg`. */
function textsUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => {
      const path = `${folder}/${name}`;
      const code = readFileSync(path, 'utf8');
      return [...calls(ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true), path)];
    });
}

function pageTexts() {
  const examples = readdirSync('demo/examples').filter((name) => name.endsWith('.html'));
  return ['index.html', ...examples.map((name) => `examples/${name}`)].flatMap((page) => {
    const { document } = parseHTML(readFileSync(`demo/${page}`, 'utf8'));
    return findTexts(document.documentElement).map(({ english }) => english);
  });
}

/** A text is translated once, in the first part that all its readers load. */
export function textsByPart() {
  const block = [...SERVER_TEXTS, ...textsUnder('integrations/wordpress')];
  const site = [...pageTexts(), ...textsUnder('demo')];
  const editor = textsUnder('editor');
  const shared = block.filter((text) => site.includes(text));
  const taken = new Set();
  const own = (texts) => texts.filter((text) => !taken.has(text) && taken.add(text));
  return {
    kit: own([...KIT_TEXTS, ...textsUnder('kit')]),
    editor: own([...editor, ...shared]),
    block: own(block),
    site: own(site),
  };
}
