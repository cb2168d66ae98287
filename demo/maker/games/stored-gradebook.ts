import { promisifyRequest } from 'idb-keyval';
import { emptyGradebook, GRADEBOOK, joined, type Gradebook } from '../results/gradebook.js';
import { askToKeep, transact, type Stores } from './database.js';

type Change = (book: Gradebook) => Gradebook;

const readFrom = async ({ gradebook }: Stores): Promise<Gradebook> =>
  (await promisifyRequest(gradebook.get(GRADEBOOK))) ?? emptyGradebook();

const applied = (book: Gradebook, changes: Change[]): Gradebook =>
  changes.reduce((now, change) => change(now), book);

export async function changeStored(stores: Stores, changes: Change[]): Promise<Gradebook> {
  const book = applied(await readFrom(stores), changes);
  stores.gradebook.put(book, GRADEBOOK);
  return book;
}

/** Each change is made to what is stored at that moment, so that two tabs lose nothing. */
export class StoredGradebook {
  readonly #onChange: (isStored: boolean) => void;
  #unstored: Change[] = [];
  book = emptyGradebook();
  state: 'saved' | 'saving' | 'failed' = 'saved';

  constructor(onChange: (isStored: boolean) => void) {
    this.#onChange = onChange;
  }

  async read(): Promise<void> {
    this.book = applied(await transact('readonly', readFrom), this.#unstored);
  }

  add(more: Partial<Gradebook>): Promise<void> {
    return this.change((book) => joined(book, more));
  }

  /** A change that fails is made again with the next, so making it twice must do no harm. */
  async change(change: Change): Promise<void> {
    const changes = (this.#unstored = [...this.#unstored, change]);
    this.book = change(this.book);
    if (this.state !== 'failed') this.state = 'saving';
    this.#onChange(false);
    askToKeep();
    try {
      const stored = await transact('readwrite', (stores) => changeStored(stores, changes));
      this.#unstored = this.#unstored.filter((each) => !changes.includes(each));
      this.book = applied(stored, this.#unstored);
      if (this.#unstored.length === 0) this.state = 'saved';
    } catch {
      this.state = 'failed';
    }
    this.#onChange(this.state === 'saved');
  }
}
