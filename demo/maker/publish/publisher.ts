import type { MadeGame } from '../../published/game.js';
import type { Design } from '../design/design.js';
import type { Notes } from '../games/open-game.js';
import type { Site } from './address.js';

/** What the owner has told the dialogs. */
export interface Answers {
  /** The name of their site's host. */
  host: string;
  /** Where they have put the maker's site, as typed. */
  site: string;
  isQrLarge: boolean;
}

/** What publishing leaves with the game. */
export interface Publishing {
  giveOut(): void;
  note(notes: Notes): void;
}

/** What a dialog of the publish bar knows, and may do. */
export interface Publisher {
  design: Design;
  game: MadeGame;
  site: Site;
  answers: Answers;
  note: Publishing['note'];
  answer(changes: Partial<Answers>): void;
}
