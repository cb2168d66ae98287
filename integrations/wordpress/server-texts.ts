// What PHP shows: the plugin in its list, and the block in the inserter.
import { readFileSync } from 'node:fs';
import block from './plugin/block.json' with { type: 'json' };

const header = readFileSync(new URL('plugin/lian-lian-kan.php', import.meta.url), 'utf8');

export const SERVER_ENTRIES: [file: string, text: string, context?: string][] = [
  ['lian-lian-kan.php', /Description: (.*)/.exec(header)![1]],
  ['block.json', block.title, 'block title'],
  ['block.json', block.description, 'block description'],
  ...block.keywords.map((word): [string, string, string] => ['block.json', word, 'block keyword']),
];

export const SERVER_TEXTS = SERVER_ENTRIES.map(([, text]) => text);
