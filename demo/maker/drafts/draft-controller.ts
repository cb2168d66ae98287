import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Design, Kind } from '../design/design.js';
import { designOf, EMPTY_DRAFT, withDesign, type Draft } from './draft.js';
import { deleteDrafts, listDrafts, MAX_DRAFTS, saveDraft, type StoredDraft } from './storage.js';
import { Tab } from './tab.js';
import { UndoHistory } from './undo-history.js';

/** Holds the draft, with its undo history, and stores every change. */
export class DraftController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #tab = new Tab();
  readonly #history = new UndoHistory(EMPTY_DRAFT);
  saving: 'idle' | 'saving' | 'saved' | 'failed' = 'idle';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get draft(): Draft {
    return this.#history.present;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  hostConnected(): void {
    addEventListener('beforeunload', this.#warnIfUnsaved);
  }

  hostDisconnected(): void {
    removeEventListener('beforeunload', this.#warnIfUnsaved);
  }

  /** Opens this tab's draft, or else a copy of the newest. */
  async load(): Promise<void> {
    try {
      const stored = await listDrafts();
      const found = stored.find(({ id }) => id === this.#tab.shownId) ?? stored[0];
      if (found) this.#history.present = found.draft;
      await deleteDrafts(stored.slice(MAX_DRAFTS).filter((old) => old !== found));
    } catch {
      this.saving = 'failed';
    }
  }

  /** The drafts of other tabs and visits, and those that were set aside. */
  async listOthers(): Promise<StoredDraft[]> {
    const stored = await listDrafts().catch(() => []);
    return stored.filter(({ id }) => id !== this.#tab.ownId);
  }

  choose(kind: Kind): void {
    this.#history.present = { ...this.draft, kind };
    void this.#save();
  }

  edit(kind: Kind, change: (design: Design) => Partial<Design>, field?: string): void {
    const design = designOf(this.draft, kind);
    this.#history.push(withDesign(this.draft, { ...design, ...change(design) }), field);
    void this.#save();
  }

  /** Puts another draft in this one's place. This one stays stored, and Undo brings it back. */
  replace(draft: Draft): Promise<void> {
    this.#tab.takeNewId();
    this.#history.push(draft);
    return this.#save();
  }

  open(design: Design): Promise<void> {
    return this.replace({ ...withDesign(this.draft, design), kind: design.kind });
  }

  undo(): void {
    this.#history.undo();
    void this.#save();
  }

  redo(): void {
    this.#history.redo();
    void this.#save();
  }

  async #save(): Promise<void> {
    const { draft } = this;
    if (this.saving !== 'failed') this.saving = 'saving';
    this.#host.requestUpdate();
    try {
      await saveDraft(this.#tab.ownId ?? this.#tab.takeNewId(), draft);
      if (draft === this.draft) this.saving = 'saved';
    } catch {
      this.saving = 'failed';
    }
    this.#host.requestUpdate();
  }

  readonly #warnIfUnsaved = (event: Event): void => {
    if (this.saving === 'failed' && this.canUndo) event.preventDefault();
  };
}
