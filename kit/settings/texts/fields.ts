// What each setting is called. `accepts` says what can be typed, and `placeholder` fills an empty box.

export interface FieldTexts {
  label: string;
  description: string;
  accepts?: string;
  placeholder?: string;
}

const AUTOMATIC = 'Automatic';
const SIDE = 'A whole number from {min} to {max}.';
const ALLOWANCE = 'A whole number, or the word “unlimited”. With 0 there is no button.';

const colour = (label: string, description: string): FieldTexts => ({
  label,
  description,
  placeholder: AUTOMATIC,
});

export const GROUP_TEXTS = {
  basics: 'Basics',
  tiles: 'Your own tiles',
  branding: 'Logo and win message',
  colours: 'Your colours',
  modes: 'Modes and levels',
  rules: 'Board and rules',
  powerUps: 'Power-ups',
  controls: 'Language and controls',
  saving: 'Saving and sharing',
};

export const FIELD_TEXTS = {
  rows: { label: 'Rows', description: 'How many tiles high the board is.', accepts: SIDE },
  columns: { label: 'Columns', description: 'How many tiles wide the board is.', accepts: SIDE },
  'tile-set': { label: 'Tile set', description: 'The pictures on the tiles.' },
  'time-limit': {
    label: 'Time limit',
    description: 'How long a player has to clear the board. Left empty, it suits the board’s size.',
    accepts: 'Seconds, or minutes and seconds such as 2:30, up to a day. With 0 there is no clock.',
    placeholder: AUTOMATIC,
  },
  theme: { label: 'Theme', description: 'Whether the game is light or dark.' },
  skin: { label: 'Skin', description: 'A ready-made look, in place of the theme.' },

  tiles: {
    label: 'Tiles',
    description: 'Your own words or pictures, in place of the tile set.',
    accepts: 'One word a line, or one pair a line with = between its two sides.',
    placeholder: 'cat = 猫\ndog = 狗\nfish = 鱼',
  },
  lesson: {
    label: 'Lesson',
    description: 'Goes once through your pairs, in short rounds, with a result at the end.',
  },
  'tiles-lang': {
    label: 'Languages of the words',
    description: 'Lets the game write and say your words properly.',
    accepts: 'The short code of each side’s language, such as “es, en” for Spanish and English.',
  },
  speak: { label: 'Read aloud', description: 'Which words are said when a player picks them.' },

  heading: { label: 'Game title', description: 'The heading of the start screen.' },
  logo: { label: 'Logo', description: 'Shown above the board and on the start screen.' },
  'logo-alt': { label: 'Name in the logo', description: 'Read out by screen readers.' },
  'win-message': {
    label: 'Win message',
    description: 'Shown above the score after a win.',
    placeholder: 'Well done! Here is 10% off.',
  },
  'win-coupon': {
    label: 'Coupon',
    description: 'Shown after a win. Anyone who reads the source of the page can find it.',
  },
  'win-link': { label: 'Link', description: 'An address to offer after a win.' },
  'win-link-text': { label: 'Link text', description: 'Without it, the address is shown.' },
  'win-after': {
    label: 'Level that earns the reward',
    description:
      'Winning this level or round brings the message, the coupon and the link. In a lesson, they come at its end.',
    accepts: SIDE,
  },

  'background-colour': colour('Background colour', 'The frame, the menu and the screens.'),
  'text-colour': colour('Text colour', 'Text on the frame, the menu and the screens.'),
  'accent-colour': colour('Main button colour', 'The Start button, and others like it.'),
  'accent-text-colour': colour('Main button text colour', 'Text on the main button.'),
  'board-colour': colour('Board colour', 'Behind the tiles.'),
  'tile-colour': colour('Tile colour', 'The background of a tile.'),
  'tile-text-colour': colour('Tile text colour', 'Words on a tile.'),
  'selected-colour': colour('Selected tile colour', 'The background of the selected tile.'),
  'link-colour': colour('Line colour', 'The line that joins a pair.'),

  modes: {
    label: 'Modes',
    description: 'Lets the player choose how to play. Each mode brings its own board and rules.',
  },
  levels: {
    label: 'Levels',
    description: 'A series of boards that get harder.',
    accepts: 'A programmer can write custom levels here.',
  },

  layout: {
    label: 'Shape',
    description: 'The outline of the board.',
    accepts: 'A programmer can write a custom shape here. In the game maker, you can paint one.',
  },
  gravity: { label: 'Gravity', description: 'Where the tiles slide after each match.' },
  kinds: {
    label: 'Different pictures',
    description: 'More pictures make a board harder. In a lesson, this is the pairs in a round.',
    accepts: 'A whole number from {min}.',
    placeholder: AUTOMATIC,
  },
  paths: {
    label: 'Pairs need a clear line',
    description: 'When off, any two matching tiles can be taken. Lessons usually have it off.',
  },
  'time-bonus': {
    label: 'Time bonus',
    description: 'The time that each match puts back on the clock.',
    accepts: 'Seconds, or minutes and seconds such as 0:30.',
  },
  scoring: { label: 'Scoring', description: 'What earns points.' },
  seed: {
    label: 'Same board for everyone',
    description: 'Left empty, every game has a new board.',
    accepts: 'Any word gives one fixed board. The word “daily” gives a new one each day.',
  },

  hints: {
    label: 'Hints',
    description: 'How often the player may ask for a pair in a round.',
    accepts: ALLOWANCE,
  },
  shuffles: {
    label: 'Shuffles',
    description: 'How often in a round the player can mix the tiles.',
    accepts: ALLOWANCE,
  },
  undos: {
    label: 'Undos',
    description: 'How often in a round the player can take a move back.',
    accepts: ALLOWANCE,
  },
  bombs: {
    label: 'Bombs',
    description: 'How often in a round the player can blow up a pair.',
    accepts: ALLOWANCE,
  },
  freezes: {
    label: 'Freezes',
    description: 'How often in a round the player can stop the clock for ten seconds.',
    accepts: ALLOWANCE,
  },
  'auto-shuffle': {
    label: 'Free shuffle when stuck',
    description: 'When off, a player with no move left must use a power-up or give up.',
  },

  lang: {
    label: 'Language',
    description: 'The language of the buttons and messages.',
    accepts: 'The short code of a language, such as es-MX.',
    placeholder: 'As the page',
  },
  sound: { label: 'Sound', description: 'Whether sound is on at first. The player can change it.' },
  autostart: {
    label: 'Start by itself',
    description: 'Skips the start screen, and begins when the game comes into view.',
  },
  'allow-untimed': {
    label: 'Allow play without a clock',
    description: 'Lets the player turn the clock off before a round.',
  },
  controls: { label: 'Show the buttons', description: 'When off, there is only the board.' },
  messages: {
    label: 'Your own wording',
    description: 'Replaces any of the game’s texts.',
    accepts: 'A programmer can write the texts here.',
  },

  'storage-key': {
    label: 'Name for saved progress',
    description:
      'With a name, players carry on where they left off. Give each game on your site its own.',
  },
  muted: {
    label: 'Silence the game',
    description: 'For a page that plays its own sounds, or an advert.',
  },
  'lesson-id': {
    label: 'Name of the lesson',
    description:
      'Lists with the same name share what a pupil has learnt, however much they differ.',
  },
  bookmark: {
    label: 'Place in the lesson',
    description: 'Where a lesson carries on from. A learning platform fills this in.',
  },
  share: {
    label: 'Challenge a friend',
    description: 'After a win, offers a link that gives a friend the same board.',
  },
  'share-url': {
    label: 'Address for challenge links',
    description: 'The address of your page. It is needed if your site shows the game in a frame.',
  },
  rivals: {
    label: 'Other players',
    description: 'Shows how far other players have got, above the board.',
    accepts: 'A programmer can write the list of players here.',
  },
} satisfies Record<string, FieldTexts>;

export type FieldName = keyof typeof FIELD_TEXTS;
