// What an owner is told of a value that cannot be used. `{label}` is its field's, and `{value}` how it begins.
import type { Fault } from '../../../src/settings/fault.js';

/** The causes that the element's readers name. */
const FAULTS = {
  tooLong: '“{label}” is too long. It can have {max} characters at most.',
  accents: '“{label}” has a letter with too many accents on it.',
  notJson: '“{label}” holds code that is cut short or mistyped. Check its brackets and quotes.',

  strayMark: 'Row {row} of the board has a mark that is not a tile, a gap, a stone or ice.',
  unevenRow: 'Row {row} of the board is not as long as the first row.',
  boardTooLarge: 'The board is too large. It can have {max} rows and {max} columns at most.',
  tooFewTiles: 'The board needs at least two tiles that are not under ice.',
  jammed: 'No two tiles can be joined at the start. Take away some stones or ice.',

  tooManyEntries: 'The list is too long. It can have {max} words or pairs at most.',
  missingFace: 'Item {entry} of the list has a side with no word or picture.',
  tooManyFaces:
    'Item {entry} of the list, “{start}”, has more than two sides. Keep one pair a line.',
  faceTooLong:
    'Item {entry} of the list is too long. A word or a note can have {max} characters at most.',

  badLevel: 'Level {level} is not a set of rules.',
  badLevelOption: 'In level {level}, “{option}” is unknown or has a value that cannot be used.',
  unknownText: 'The game has no text called “{key}” to replace.',
  badText: 'Your wording for “{key}” is not a text.',
  badRival: 'Other player {rival} needs a name, and either the pairs left or a recorded game.',
  rivalsTooLarge: 'From other player {rival} on, the recorded games are too large to show.',
} satisfies Record<Fault['reason'], string>;

export const PROBLEM_TEXTS = {
  ...FAULTS,

  notInRange: '“{label}” must be a whole number from {min} to {max}, not “{value}”.',
  notCount: 'The number of pictures or pairs must be a whole number from {min}, not “{value}”.',
  notAllowance: '“{label}” must be a whole number or the word “unlimited”, not “{value}”.',
  notTime: '“{label}” must be a time of up to a day, such as 90 or 2:30, not “{value}”.',
  notSwitch: '“{label}” must be on or off, not “{value}”.',
  notChoice: '“{value}” is not one of the choices for “{label}”.',
  notColour: '“{label}” must be a colour code such as #1f5f4f, not “{value}”.',
  notAddress: '“{label}” must be a web address such as example.com/page, not “{value}”.',
  notLanguages: '“{label}” must be one or two language codes such as “es, en”, not “{value}”.',
  notLevels: '“{label}” must be one of its choices, or a list of 1 to {max} levels.',
  notRivals: '“{label}” must be a list of {max} players at most.',
  notTexts: '“{label}” must give each new text with the name of the text that it replaces.',
  notList: '“{label}” must be a list of words, pictures or pairs.',

  failedPicture: 'The picture at “{value}” could not be loaded, so players see its name.',
  lessonWithoutPairs: 'A lesson needs at least one pair in the list, such as “cat = 猫”.',
  otherBookmark: 'The place in the lesson is damaged, or belongs to another list.',
  noTiles: 'The board needs at least two tiles. Stones and holes are no tiles.',
  oneCell: 'One row and one column leave no room for a pair. Make the board larger.',
  levelConflict: 'Level {level} cannot be played with the size, shape and rules of the board.',
  levelsConflict: 'These levels cannot be played with the size, shape and rules of the board.',
};

export type Reason = keyof typeof PROBLEM_TEXTS;
