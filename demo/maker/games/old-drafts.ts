// The first maker kept drafts, each with a game for every card. They are read, and left as they are.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { createStore, values } from 'idb-keyval';
import { ID_LENGTH } from '../../published/id.js';
import type { Design, Kind } from '../design/design.js';
import { copyName, nameOf, summaryOf, type Entry } from './entry.js';
import { adopt, listAdopted, listEntries, type StoredGame } from './storage.js';

interface StoredDraft {
  id: string;
  savedAt: number;
  draft: { kind: Kind; lastEdited: Kind; designs: Partial<Record<Kind, Design>> };
}

async function readDrafts(): Promise<StoredDraft[]> {
  const store = createStore('lian-lian-kan-maker', 'drafts');
  const drafts = await values<StoredDraft>(store);
  await store('readonly', ({ transaction }) => transaction.db.close());
  return drafts;
}

function gamesIn({ savedAt, draft }: StoredDraft, others: Entry[]): StoredGame[] {
  return Object.values(draft.designs).map((old) => {
    // Every tab began with a copy of a draft. Named by their content, the copies are one game.
    const version = bytesToHex(sha256(utf8ToBytes(JSON.stringify(old)))).slice(0, 20);
    const design = { ...old, id: version.slice(0, ID_LENGTH) };
    // The game that was on show counts as the newest, and so opens first.
    const changedAt = design.kind === draft.kind ? savedAt : savedAt - 1;
    const entry = { version, changedAt, name: '', isDeleted: false, ...summaryOf(design) };
    const namesake = others.find(
      (other) => other.kind === design.kind && nameOf(other) === nameOf(entry),
    );
    if (namesake) entry.name = copyName(entry, others);
    // A tab that worked on another card, or on none, only carried an earlier state along.
    if (namesake && design.kind !== draft.lastEdited) entry.changedAt = namesake.changedAt - 1;
    return { entry, design };
  });
}

/** Adds the games of every draft, once. The oldest go first, so that a copy moves no date. */
export async function adoptDrafts(): Promise<void> {
  const [drafts, adopted] = await Promise.all([readDrafts(), listAdopted()]);
  for (const stored of drafts.sort((a, b) => a.savedAt - b.savedAt)) {
    const mark = `${stored.id} ${stored.savedAt}`;
    if (!adopted.includes(mark)) await adopt(mark, gamesIn(stored, await listEntries()));
  }
}
