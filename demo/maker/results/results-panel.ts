import { html, type TemplateResult } from 'lit';
import { panel } from '../../../editor/panels.js';
import { notLoaded } from '../../../editor/ui/not-loaded.js';
import { msg } from '../../../kit/language/index.js';
import type { Editor } from '../editor.js';
import type { MyGames } from '../games/my-games.js';

let loading: Promise<unknown> | undefined;

/** A lesson's results. They are large, and no other game needs them. */
export function resultsPanel(
  { design, say }: Editor,
  games: MyGames,
  takeFiles: (files: File[]) => void,
): TemplateResult | undefined {
  if (design.kind !== 'lesson') return undefined;
  loading ??= import('./lesson-results.js').catch(() => say(notLoaded()));
  const results = html`<lesson-results
    .games=${games}
    .say=${say}
    .takeFiles=${takeFiles}
  ></lesson-results>`;
  return panel(msg('Results'), results);
}
