import { KIND_NAMES, type Design, type Kind } from '../design/design.js';
import { starter } from '../design/starters.js';

/** A tab's work: one game for each card, so that trying another card loses nothing. */
export interface Draft {
  /** The card that is chosen. */
  kind: Kind;
  designs: Partial<Record<Kind, Design>>;
  /** A card that is still untouched takes its colours and logo from this one. */
  lastEdited: Kind;
}

export const EMPTY_DRAFT: Draft = { kind: 'classic', designs: {}, lastEdited: 'classic' };

export function designOf(draft: Draft, kind = draft.kind): Design {
  return draft.designs[kind] ?? starter(kind, draft.designs[draft.lastEdited]);
}

export function withDesign(draft: Draft, design: Design): Draft {
  const designs = { ...draft.designs, [design.kind]: design };
  return { ...draft, designs, lastEdited: design.kind };
}

export function describeDraft(draft: Draft): string {
  const { kind, title, photos, table } = designOf(draft);
  const count = { classic: 0, pictures: photos.length, lesson: table?.rows.length ?? 0 }[kind];
  const name = title.trim() || KIND_NAMES[kind];
  return count > 0 ? `${name} (${count})` : name;
}
