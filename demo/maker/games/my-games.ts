// The owner's games: which one this tab shows, what is stored, and what other tabs have done.
import { KINDS, type Design, type Kind } from '../design/design.js';
import { starter } from '../design/starters.js';
import { msg } from '../../../kit/language/index.js';
import { randomId } from '../random-id.js';
import { copyName, nameOf, type Entry } from './entry.js';
import { adoptDrafts } from './old-drafts.js';
import { OpenGame } from './open-game.js';
import { eraseGame, listEntries, loadGame } from './storage.js';
import { readNote, writeNote } from './tab-note.js';

/** After so many milliseconds the maker starts without its database, which another tab can block. */
const PATIENCE = 3000;

export interface Watcher {
  update(): void;
  /** The game on show is another, or was changed elsewhere. */
  replaced(): void;
  say(message: string): void;
}

export class MyGames {
  readonly #channel = new BroadcastChannel('lian-lian-kan-games');
  readonly #note = readNote();
  /** Those that this tab has opened or made. Without storage, they are all that there is. */
  readonly #held = new Set<OpenGame>();
  #stored: Entry[] = [];
  /** A new game takes its colours and logo from this one. */
  #model?: Design;
  #starting?: Promise<unknown>;
  watcher?: Watcher;
  storage: 'waiting' | 'ready' | 'off' = 'waiting';
  current!: OpenGame;

  /** The last changed first, deleted ones included. */
  get entries(): Entry[] {
    const held = [...new Set([this.current, ...this.#held])].filter(Boolean);
    const others = this.#stored.filter(({ id }) => !this.#find(id));
    return [...held.map(({ entry }) => entry), ...others].sort((a, b) => b.changedAt - a.changedAt);
  }

  get hasFailed(): boolean {
    return this.storage === 'off' || [...this.#held].some(({ state }) => state === 'failed');
  }

  /** Resolves once there is a game to show. An untouched one is made anew, in today's language. */
  async start(): Promise<void> {
    this.#starting ??= Promise.race([
      this.#load(),
      new Promise((resolve) => setTimeout(resolve, PATIENCE)),
    ]);
    await this.#starting;
    if (this.current && this.current.state !== 'untouched') this.watcher?.replaced();
    else this.#resume();
  }

  async #load(): Promise<void> {
    this.#channel.onmessage = () => void this.#catchUp();
    // A page that was frozen, or kept for the Back button, has missed its messages.
    document.addEventListener('visibilitychange', () => void this.#catchUp());
    addEventListener('beforeunload', (event) => {
      const isAtRisk = ({ state }: OpenGame): boolean =>
        state === 'failed' || (state === 'saving' && this.storage === 'waiting');
      if ([...this.#held].some(isAtRisk)) event.preventDefault();
    });
    try {
      await this.#read();
      // Where there is no room for the old drafts, the next visit tries again.
      await adoptDrafts().catch(() => this.watcher?.say(draftsLeft()));
      await this.#read();
      this.storage = 'ready';
    } catch {
      this.storage = 'off';
    }
    if (this.current?.state === 'untouched') this.#resume();
    this.watcher?.update();
  }

  async #read(): Promise<void> {
    this.#stored = await listEntries();
    await this.#partTwins();
    await this.#holdCards();
  }

  /** Reads the game of each card, so that a card opens at once. */
  async #holdCards(): Promise<void> {
    for (const kind of KINDS) {
      const entry = this.#entryOfCard(kind);
      if (entry) await this.#hold(entry);
    }
  }

  /** A tab that was closed in the middle of `#keepBoth` has left two versions under one id. */
  async #partTwins(): Promise<void> {
    for (const entry of this.#stored) {
      const isTwin = entry !== this.#stored.find(({ id }) => id === entry.id);
      const stored = isTwin && (await loadGame(entry));
      if (!stored) continue;
      const name = copyName(entry, this.entries);
      await this.#save(new OpenGame(stored.design, entry), { id: randomId(), name });
    }
  }

  /** The last of this kind that this tab showed, or else the newest. */
  #entryOfCard(kind: Kind): Entry | undefined {
    const entries = this.#kept.filter((entry) => entry.kind === kind);
    return entries.find(({ id }) => id === this.#note.ids[kind]) ?? entries[0];
  }

  /** Those with the owner's work in them. */
  get #kept(): Entry[] {
    return this.entries.filter(({ version, isDeleted }) => version && !isDeleted);
  }

  #resume(): void {
    const [newest] = this.#kept;
    this.#model ??= newest && this.#find(newest.id)?.design;
    this.#show(this.#gameOfCard(this.#note.kind ?? newest?.kind ?? 'classic'));
  }

  #gameOfCard(kind: Kind): OpenGame {
    const entry = this.#note.isNew ? undefined : this.#entryOfCard(kind);
    return (entry && this.#find(entry.id)) ?? new OpenGame(starter(kind, this.#model));
  }

  #find(id: string): OpenGame | undefined {
    return [this.current, ...this.#held].find((game) => game?.entry.id === id);
  }

  async #hold(entry: Entry): Promise<OpenGame | undefined> {
    const stored = this.#find(entry.id) ? undefined : await loadGame(entry);
    if (stored && !this.#find(entry.id)) this.#held.add(new OpenGame(stored.design, entry));
    return this.#find(entry.id);
  }

  #show(game: OpenGame): void {
    this.current = game;
    if (game.state !== 'untouched') this.#remember(game);
    this.watcher?.replaced();
  }

  #remember({ entry }: OpenGame): void {
    this.#note.kind = entry.kind;
    this.#note.ids[entry.kind] = entry.id;
    this.#note.isNew = false;
    writeNote(this.#note);
  }

  /** A change to a game's design also brings it back, if another tab has deleted it. */
  #saveDesign(game: OpenGame): Promise<void> {
    this.#model = game.design;
    return this.#save(game, { changedAt: Date.now(), isDeleted: false });
  }

  async #save(game: OpenGame, changes: Parameters<OpenGame['save']>[0]): Promise<void> {
    const saving = game.save(changes);
    this.#held.add(game);
    if (game === this.current) this.#remember(game);
    this.watcher?.update();
    if (await saving) return this.#keepBoth(game);
    this.#channel.postMessage('saved');
    this.watcher?.update();
  }

  async #keepBoth(game: OpenGame): Promise<void> {
    const name = copyName(game.entry, this.entries);
    await this.#save(game, { id: randomId(), name });
    await this.#catchUp();
    this.watcher?.say(
      msg('Another tab changed this game too. Both are in “My games”: this one is “{0}”.', [name]),
    );
  }

  /** Takes in what other tabs have stored. */
  async #catchUp(): Promise<void> {
    if (this.storage !== 'ready') return;
    const before = new Map([...this.#held].map((game) => [game, game.entry]));
    const isAtRest = (game: OpenGame): boolean =>
      game.state === 'saved' && game.entry === before.get(game);
    const resting = [...this.#held].filter(isAtRest);
    this.#stored = await listEntries();
    for (const game of resting) {
      const { id, version, changedAt } = game.entry;
      if (this.#stored.some((entry) => entry.version === version)) continue;
      const entry = this.#stored.find((entry) => entry.id === id);
      const stored = entry && (await loadGame(entry));
      if (!isAtRest(game)) continue;
      if (!entry && game !== this.current) this.#held.delete(game);
      if (!stored) continue;
      game.follow(stored);
      if (game !== this.current) continue;
      if (entry.isDeleted) {
        this.watcher?.say(msg('This game was deleted in another tab. Any change brings it back.'));
      } else if (entry.changedAt !== changedAt) {
        this.watcher?.replaced();
        this.watcher?.say(msg('This game was changed in another tab. You see it as it is now.'));
      }
    }
    await this.#holdCards();
    this.watcher?.update();
  }

  edit(game: OpenGame, changes: Partial<Design>, field?: string | symbol): void {
    game.edit(changes, field);
    void this.#saveDesign(game);
  }

  keep(game: OpenGame, changes: Partial<Design>): void {
    game.keep(changes);
    void this.#saveDesign(game);
  }

  step(way: 'undo' | 'redo'): void {
    this.current.step(way);
    void this.#saveDesign(this.current);
    this.watcher?.replaced();
  }

  /** Shows the game of this card. */
  choose(kind: Kind): void {
    this.#note.kind = kind;
    writeNote(this.#note);
    this.#show(this.#gameOfCard(kind));
  }

  startNew(kind: Kind): void {
    if (this.current.state !== 'untouched') this.#model = this.current.design;
    this.#note.isNew = true;
    this.choose(kind);
  }

  /** Adds a game from a link or a file, and shows it. Resolves once it is stored. */
  add(design: Design): Promise<void> {
    this.#show(new OpenGame(design));
    return this.#saveDesign(this.current);
  }

  /** The game as it is now, whatever other tabs have done since it was listed. */
  async #latest({ id }: Entry): Promise<OpenGame | undefined> {
    await this.#catchUp();
    const entry = this.entries.find((entry) => entry.id === id);
    return entry && this.#hold(entry);
  }

  async open(entry: Entry): Promise<void> {
    const game = await this.#latest(entry);
    if (game && game !== this.current) this.#show(game);
  }

  async rename(entry: Entry, name: string): Promise<void> {
    const game = await this.#latest(entry);
    if (game && name !== nameOf(game.entry)) await this.#save(game, { name });
  }

  async duplicate(entry: Entry): Promise<void> {
    const game = await this.#latest(entry);
    if (!game) return;
    const design = { ...game.design };
    delete design.results;
    delete design.editions;
    // Under one name, the two games would share their players' progress.
    if (design.settings['storage-key']) {
      design.settings = { ...design.settings, 'storage-key': randomId() };
    }
    const name = copyName(game.entry, this.entries);
    this.#show(new OpenGame(design));
    await this.#save(this.current, { name });
  }

  /** A deleted game stays stored until it is erased. */
  async setDeleted(entry: Entry, isDeleted: boolean): Promise<void> {
    const game = await this.#latest(entry);
    if (!game) return;
    const saving = this.#save(game, { isDeleted });
    if (isDeleted && game === this.current) {
      const [next] = this.#kept;
      await (next ? this.open(next) : this.choose(entry.kind));
    }
    await saving;
    await this.#holdCards();
  }

  async erase(entry: Entry): Promise<void> {
    const game = await this.#latest(entry);
    if (!game?.entry.isDeleted) return;
    if (game === this.current) this.choose(entry.kind);
    if (this.storage !== 'off') await eraseGame(game.entry);
    this.#held.delete(game);
    this.#stored = this.#stored.filter(({ id }) => id !== entry.id);
    this.#channel.postMessage('erased');
    this.watcher?.update();
  }
}

const draftsLeft = (): string =>
  msg('Some earlier drafts could not be added to “My games”. Free some space, and reload.');
