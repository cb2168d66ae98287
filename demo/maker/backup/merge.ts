// What a game in a backup does to the game with its id.
import { newId } from '../../published/id.js';
import { listCode } from '../../published/pairs.js';
import type { Design } from '../design/design.js';
import { copyOf } from '../design/starters.js';
import { toMadeGame } from '../design/to-settings.js';
import { editionKey, type Gradebook } from '../results/gradebook.js';
import type { SavedGame } from './format.js';

/** A game, with the gradebook of the computer that it is from. */
type Version = SavedGame & { book: Gradebook };

/** Whether players would get the same. Settings have no order. */
export function playAlike(...designs: [Design, Design]): boolean {
  const [one, other] = designs
    .map(toMadeGame)
    .map(({ settings, ...game }) => JSON.stringify([game, Object.entries(settings).sort()]));
  return one === other;
}

/**
 * What was reopened from an export is dated by its opening. It has nothing to add to a version that
 * plays alike, or that gave out its list and has been corrected since.
 */
function isPoorer(game: Version, other: Version): boolean {
  if (!game.label.isReopened || other.label.isReopened) return false;
  const [list, otherList] = [game, other].map(({ design }) => listCode(toMadeGame(design).tiles));
  const isCorrected = list !== otherList && editionKey(game.design.id, list) in other.book.editions;
  return isCorrected || playAlike(game.design, other.design);
}

/**
 * The games to store in place of `own`, or none if it stays. The later design stands, and so does
 * the later name. One that gives way may hold work of its own, so it becomes a deleted game.
 */
export function merged(given: Version, own?: Version): SavedGame[] {
  if (!own) return [given];
  const isRelabelled = (given.label.labelledAt ?? 0) > (own.label.labelledAt ?? 0);
  const { name, isDeleted, labelledAt } = (isRelabelled ? given : own).label;
  const lead = given.label.changedAt - own.label.changedAt;
  const isBetter = isPoorer(own, given) || (lead > 0 && !isPoorer(given, own));
  if (!isBetter && !isRelabelled) return [];

  const { label, design } = isBetter || lead === 0 ? given : own;
  const kept = {
    label: { ...label, name: name || given.label.name, isDeleted, labelledAt },
    design: { ...design, hostedAt: design.hostedAt ?? own.design.hostedAt },
  };
  if (!isBetter || isPoorer(own, given)) return [kept];
  return [kept, { label: { ...own.label, isDeleted: true }, design: copyOf(own.design, newId()) }];
}
