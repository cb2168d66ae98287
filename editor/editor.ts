import { withSettings, type Settings } from '../kit/settings/index.js';
import type { Design } from './design/design.js';
import { screenFor } from './preview/screens.js';

/** Messages for what is refused, by the name of its field. */
export type Errors = Record<string, string>;

/** The screen of the game that the preview opens on. */
export type Screen = 'start' | 'board' | 'win';

export type ListUse = 'add' | 'replace';

/** A file of the host's media library. */
export interface PickedFile {
  src: string;
  alt?: string;
}

/** Opens the host's media library. It gives nothing if the owner only closes that. */
export type PickFile = (
  kind: 'picture' | 'clip',
) => Promise<PickedFile | PickedFile[] | null | undefined>;

export interface EditOptions {
  /** Quick edits of one field are one step to undo, and so are slow ones under one symbol. */
  field?: string | symbol;
  /** Where the edit can be seen. Without it, the preview stays on its screen. */
  screen?: Screen;
}

/** What a part of the form knows of the game in hand, and may do to it. */
export interface Editor<Game extends Design = Design> {
  design: Game;
  errors: Errors;
  /** `change` gets the design as it is by then: reading a file takes a while. */
  edit(change: (design: Game) => Partial<Game>, options?: EditOptions): void;
  /** Changes settings. A blank one is removed. */
  set(changes: Settings): void;
  /** Sends files where they belong, as if they were dropped on the form. */
  takeFiles(files: File[]): Promise<void>;
  /** Shows a passing notice. */
  say(message: string): void;
  pickFile?: PickFile;
  /** What `takeFiles` opens besides lists, as a file picker names it. */
  otherFileTypes?: string;
  /** What the game is called while it has no title. */
  untitled?: string;
  /** Labels in the place of the kit's, by the name of their field. */
  labels?: Record<string, string>;
  /** Whether pupils have the list, so that `placeList` has a question. */
  isGivenOut?: boolean;
  /** Asks where a new list belongs. Undefined if the owner does not say. */
  placeList?(text: string): Promise<ListUse | 'elsewhere' | undefined>;
  /** Puts the list on paper. */
  print?(): Promise<void>;
}

export function setterFor(edit: Editor['edit']): Editor['set'] {
  return (changes) => {
    const [field] = Object.keys(changes);
    const options = { field, screen: screenFor(field) };
    edit(({ settings }) => ({ settings: withSettings(settings, changes) }), options);
  };
}
