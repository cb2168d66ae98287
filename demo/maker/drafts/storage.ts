// Drafts in IndexedDB, which has room for photos.
import { createStore, delMany, promisifyRequest, values, type UseStore } from 'idb-keyval';
import type { Draft } from './draft.js';

export const MAX_DRAFTS = 20;

export interface StoredDraft {
  id: string;
  savedAt: number;
  draft: Draft;
}

let store: UseStore | undefined;
const openStore = (): UseStore => (store ??= createStore('lian-lian-kan-maker', 'drafts'));

/** The newest first. */
export async function listDrafts(): Promise<StoredDraft[]> {
  const drafts = await values<StoredDraft>(openStore());
  return drafts.sort((a, b) => b.savedAt - a.savedAt);
}

export async function saveDraft(id: string, draft: Draft): Promise<void> {
  await openStore()('readwrite', (drafts) => {
    drafts.put({ id, savedAt: Date.now(), draft } satisfies StoredDraft, id);
    // Left to commit by itself, the write would be dropped by a reload that follows at once.
    drafts.transaction.commit();
    return promisifyRequest(drafts.transaction);
  });
}

export async function deleteDrafts(drafts: StoredDraft[]): Promise<void> {
  await delMany(
    drafts.map(({ id }) => id),
    openStore(),
  );
}
