// The owner's games: which one this tab shows, what is stored, and what other tabs have done.
import { KINDS, type Design, type Kind } from '../design/design.js';
import { copyOf, starter } from '../design/starters.js';
import { withoutLesson } from '../results/gradebook.js';
import { msg } from '../../../kit/language/index.js';
import { askToKeep, watchClearing } from './database.js';
import { copyName, nameOf, type Entry, type Label } from './entry.js';
import { adoptDrafts } from './old-drafts.js';
import { OpenGame, type Notes } from './open-game.js';
import { eraseGame, listEntries, loadGame, sweepMedia, type StoredGame } from './storage.js';
import { StoredGradebook } from './stored-gradebook.js';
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
  readonly gradebook = new StoredGradebook((isStored) => {
    if (isStored) this.#channel.postMessage('saved');
    this.watcher?.update();
  });
  watcher?: Watcher;
  /** How many games went when the browser cleared its storage. */
  lost = 0;
  storage: 'waiting' | 'ready' | 'off' = 'waiting';
  current!: OpenGame;

  /** The last changed first, deleted ones included. */
  get entries(): Entry[] {
    const held = [...new Set([this.current, ...this.#held])].filter(Boolean);
    const others = this.#stored.filter(({ id }) => !this.#find(id));
    return [...held.map(({ entry }) => entry), ...others].sort((a, b) => b.changedAt - a.changedAt);
  }

  get hasFailed(): boolean {
    const all = [...this.#held, this.gradebook];
    return this.storage === 'off' || all.some(({ state }) => state === 'failed');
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
      if ([...this.#held].some(isAtRisk) || this.gradebook.state !== 'saved')
        event.preventDefault();
    });
    watchClearing(() => void this.#storeAgain());
    try {
      await this.#read();
      // Where there is no room for the old drafts, the next visit tries again.
      await adoptDrafts().catch(() => this.watcher?.say(draftsLeft()));
      await this.#read();
      await Promise.all([this.gradebook.read(), sweepMedia()]);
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

  /** What this tab holds is all that is left. */
  async #storeAgain(): Promise<void> {
    const others = this.#stored.filter(({ id }) => !this.#find(id));
    for (const game of this.#held) void this.#save(game, {});
    await this.gradebook.add(this.gradebook.book);
    // A browser also closes a database for reasons of its own, and then it is all still there.
    this.#stored = await listEntries().catch(() => []);
    this.lost += others.filter(({ id }) => !this.#stored.some((entry) => entry.id === id)).length;
    this.watcher?.update();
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
      if (stored) await this.#saveAsCopy(new OpenGame(stored));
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
    return (entry && this.#find(entry.id)) ?? new OpenGame({ design: starter(kind, this.#model) });
  }

  #find(id: string): OpenGame | undefined {
    return [this.current, ...this.#held].find((game) => game?.entry.id === id);
  }

  async #hold(entry: Entry): Promise<OpenGame | undefined> {
    const stored = this.#find(entry.id) ? undefined : await loadGame(entry);
    if (stored && !this.#find(entry.id)) this.#held.add(new OpenGame(stored));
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
  #saveDesign(game: OpenGame, isReopened = false): Promise<void> {
    // It may have come from a computer whose clock is ahead.
    const changedAt = Math.max(Date.now(), game.entry.changedAt + 1);
    this.#model = game.design;
    return this.#save(game, { changedAt, isDeleted: false, isReopened });
  }

  async #save(game: OpenGame, changes: Partial<Label>): Promise<void> {
    askToKeep();
    const saving = game.save(changes);
    this.#held.add(game);
    if (game === this.current) this.#remember(game);
    this.watcher?.update();
    if (await saving) return this.#keepBoth(game);
    this.#channel.postMessage('saved');
    this.watcher?.update();
  }

  #saveAsCopy(game: OpenGame): Promise<void> {
    game.becomeCopy();
    return this.#save(game, { name: copyName(game.entry, this.entries) });
  }

  async #keepBoth(game: OpenGame): Promise<void> {
    await this.#saveAsCopy(game);
    const { name } = game.entry;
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
    [this.#stored] = await Promise.all([listEntries(), this.gradebook.read()]);
    for (const game of resting) {
      const { id, version, changedAt } = game.entry;
      if (this.#stored.some((entry) => entry.version === version)) continue;
      const entry = this.#stored.find((entry) => entry.id === id);
      const stored = entry && (await loadGame(entry));
      if (!isAtRest(game)) continue;
      if (!entry && game !== this.current) this.#held.delete(game);
      if (!entry) game.state = 'erased';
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

  /** A sample that is published is stored too, since its id is now in use. */
  note(game: OpenGame, notes: Notes): void {
    game.note(notes);
    void this.#save(game, { labelledAt: Date.now() });
  }

  /** Another version takes the place of the game on show, as a step to undo. */
  replace(design: Design): void {
    const blank = Object.fromEntries(
      Object.keys(this.current.design).map((key) => [key, undefined]),
    );
    this.edit(this.current, { ...blank, ...design });
    this.watcher?.replaced();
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

  /** Adds a game, and shows it. Resolves once it is stored. */
  add(design: Design, isReopened = false): Promise<void> {
    this.#show(new OpenGame({ design }));
    return this.#saveDesign(this.current, isReopened);
  }

  /** The game with this id, which is read but not held. */
  async read(id: string): Promise<StoredGame | undefined> {
    const entry = this.entries.find((entry) => entry.id === id && entry.version);
    return entry && (this.#find(id) ?? loadGame(entry));
  }

  /** Takes in what other tabs have stored, or a backup has put into the database, and tells them. */
  async refresh(): Promise<void> {
    await this.#catchUp();
    if (this.current.state === 'untouched' && !this.#note.isNew) this.#resume();
    this.#channel.postMessage('saved');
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
    if (game && name !== nameOf(game.entry))
      await this.#save(game, { name, labelledAt: Date.now() });
  }

  async duplicate(entry: Entry): Promise<void> {
    const game = await this.#latest(entry);
    if (!game) return;
    const name = copyName(game.entry, this.entries);
    this.#show(new OpenGame({ design: copyOf(game.design) }));
    await this.#save(this.current, { name });
  }

  /** A deleted game stays stored until it is erased. */
  async setDeleted(entry: Entry, isDeleted: boolean): Promise<void> {
    const game = await this.#latest(entry);
    if (!game) return;
    const saving = this.#save(game, { isDeleted, labelledAt: Date.now() });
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
    await this.gradebook.change((book) => withoutLesson(book, entry.id));
    this.#held.delete(game);
    this.#stored = this.#stored.filter(({ id }) => id !== entry.id);
    this.#channel.postMessage('erased');
    this.watcher?.update();
  }
}

const draftsLeft = (): string =>
  msg('Some earlier drafts could not be added to “My games”. Free some space, and reload.');
