import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** `dragleave` is not sent for every way in which a drag can end, but `dragover` repeats. */
const DRAG_SILENCE = 600;

/** Takes files that are dropped anywhere on the page, or pasted. */
export class FileDrop implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #take: (files: File[]) => void;
  #listening?: AbortController;
  #timer?: number;
  isOver = false;

  constructor(host: ReactiveControllerHost, take: (files: File[]) => void) {
    this.#host = host;
    this.#take = take;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    addEventListener('dragover', (event) => this.#onDragOver(event), { signal });
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => this.#onPaste(event), { signal });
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
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.notice();
  }

  #onPaste(event: ClipboardEvent): void {
    // A spreadsheet copies a picture of its cells along with their text.
    if (!event.clipboardData?.getData('text/plain')) this.#receive(event, event.clipboardData);
  }

  #receive(event: Event, transfer: DataTransfer | null): void {
    if (!transfer?.files.length) return;
    this.#show(false);
    // A control that took the files has cancelled the event.
    if (event.defaultPrevented) return;
    event.preventDefault();
    this.#take([...transfer.files]);
  }

  #show(isOver: boolean): void {
    clearTimeout(this.#timer);
    if (isOver !== this.isOver) this.#host.requestUpdate();
    this.isOver = isOver;
  }
}
