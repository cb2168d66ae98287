import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** `dragleave` is not sent for every way in which a drag can end, but `dragover` repeats. */
const DRAG_SILENCE = 600;
const DROPPED_TYPES = ['Files', 'text/uri-list', 'text/plain'];

interface Taker {
  files(files: File[], target: EventTarget | null): void;
  /** Whether it took the text, which otherwise goes where the browser would put it. */
  text(text: string): boolean;
}

/** A link to another game is a fine answer to a field that asks for an address, and a chat of results may hold one. */
const OWN_TEXT = ':is(llk-setting-field, lesson-results, publish-bar) :is(input, textarea)';

/** Takes files and texts that are dropped anywhere on the page, or pasted. */
export class FileDrop implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #take: Taker;
  #listening?: AbortController;
  #timer?: number;
  isOver = false;

  constructor(host: ReactiveControllerHost, take: Taker) {
    this.#host = host;
    this.#take = take;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    addEventListener('dragover', (event) => this.#onDragOver(event), { signal });
    addEventListener('drop', (event) => this.#onDrop(event), { signal });
    // Before the list's cells, which would take a chat for words.
    addEventListener('paste', (event) => this.#onPaste(event), { signal, capture: true });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** Files are being dragged over the page, or over a frame in it. */
  notice(): void {
    this.#show(true);
    this.#timer = window.setTimeout(() => this.#show(false), DRAG_SILENCE);
  }

  #onDragOver(event: DragEvent): void {
    const types = event.dataTransfer?.types ?? [];
    if (types.some((type) => DROPPED_TYPES.includes(type))) event.preventDefault();
    if (types.includes('Files')) this.notice();
  }

  #onDrop(event: DragEvent): void {
    if (!this.#takeText(event, event.dataTransfer)) this.#receive(event, event.dataTransfer);
  }

  #onPaste(event: ClipboardEvent): void {
    // A spreadsheet copies a picture of its cells along with their text.
    if (event.clipboardData?.getData('text/plain')) this.#takeText(event, event.clipboardData);
    else this.#receive(event, event.clipboardData);
  }

  #takeText(event: Event, transfer: DataTransfer | null): boolean {
    if (event.target instanceof Element && event.target.matches(OWN_TEXT)) return false;
    const text = transfer?.getData('text/uri-list') || transfer?.getData('text/plain');
    const isTaken = !!text && this.#take.text(text);
    if (isTaken) event.preventDefault();
    return isTaken;
  }

  #receive(event: Event, transfer: DataTransfer | null): void {
    if (!transfer?.files.length) return;
    this.#show(false);
    // A control that took the files has cancelled the event.
    if (event.defaultPrevented) return;
    event.preventDefault();
    this.#take.files([...transfer.files], event.target);
  }

  #show(isOver: boolean): void {
    clearTimeout(this.#timer);
    if (isOver !== this.isOver) this.#host.requestUpdate();
    this.isOver = isOver;
  }
}
