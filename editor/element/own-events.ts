// What happens in the editor's own fields is none of the page's business. It would take a key for
// a shortcut, a file for an upload, and the turning of a page of rows for a change.

interface Taker {
  /** Whether the key was the editor's. */
  key(event: KeyboardEvent): boolean;
  files(files: File[]): void;
}

/** These move about the page, close its dialogs or save it. */
const isForPage = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key === 'Tab' || key === 'Escape' || ((ctrlKey || metaKey) && !/^[acvx]$/.test(key));

export function keepApart(root: ShadowRoot, take: Taker): void {
  function listen<Type extends keyof HTMLElementEventMap>(
    type: Type,
    isOwn: (event: HTMLElementEventMap[Type]) => unknown,
  ): void {
    root.addEventListener(type, (event) => {
      // The page's textarea is shown in a slot, and its events pass by here too.
      const isInside = (event.target as Node).getRootNode() === root;
      if (isInside && isOwn(event as HTMLElementEventMap[Type])) event.stopPropagation();
    });
  }

  function takeFiles(event: Event, transfer: DataTransfer | null): void {
    // A control that took the files has cancelled the event.
    if (!transfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    take.files([...transfer.files]);
  }

  for (const type of ['input', 'beforeinput', 'copy', 'cut'] as const) listen(type, () => true);
  listen('keydown', (event) => take.key(event) || !isForPage(event));
  listen('keypress', () => true);
  listen('paste', (event) => {
    // A spreadsheet copies a picture of its cells along with their text.
    if (!event.clipboardData?.getData('text/plain')) takeFiles(event, event.clipboardData);
    return true;
  });
  listen('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    return event.defaultPrevented;
  });
  listen('drop', (event) => {
    takeFiles(event, event.dataTransfer);
    return event.defaultPrevented;
  });
}
