// Which pairs can share a board, so that a right answer is never marked wrong.
import { appearance, type Entry, type TileFace } from './face.js';
import { bareWord, meaningsOf, plainText } from './wording.js';

/** Where more faces than this differ only by their remarks, as a verb's forms do, those are the lesson. */
const MOST_REMARKS = 3;

interface Senses {
  /** For each face, everything that a player may take it for. */
  shown: string[][];
  /** For each face, everything that the list pairs with one of those. */
  answers: () => string[][];
}

function sensesOfFaces(faces: TileFace[]): (face: TileFace) => string[] {
  const remarked = new Map<string, Set<string>>();
  for (const { name } of faces) {
    const bare = bareWord(name);
    if (bare !== name) remarked.set(bare, (remarked.get(bare) ?? new Set<string>()).add(name));
  }
  return (face) => {
    if (face.src) return [appearance(face)];
    const isForm = (remarked.get(bareWord(face.name))?.size ?? 0) > MOST_REMARKS;
    const all = [plainText(face.name), ...(isForm ? [] : meaningsOf(face.name))];
    return [...new Set(all)].map((text) => `sense ${text}`);
  };
}

/** For each entry of a list that has two faces. */
export function sensesOf(list: readonly Entry[]): Map<number, Senses> {
  const pairs = list.filter(({ faces }) => faces.length > 1);
  const ofFace = sensesOfFaces(pairs.flatMap(({ faces }) => faces));
  const partners = new Map<string, string[][]>();
  const partnersOf = (sense: string): string[] => partners.get(sense)!.flat();
  return new Map(
    pairs.map(({ index, faces }) => {
      const shown = faces.map(ofFace);
      for (const side of [0, 1]) {
        for (const sense of shown[side]) {
          if (!partners.has(sense)) partners.set(sense, []);
          partners.get(sense)!.push(shown[1 - side]);
        }
      }
      let found: string[][] | undefined;
      const answers = (): string[][] =>
        (found ??= shown.map((senses) => [...new Set(senses.flatMap(partnersOf))]));
      return [index, { shown, answers }];
    }),
  );
}

const isSame = (a: TileFace, b: TileFace): boolean =>
  appearance(a) === appearance(b) && a.note === b.note;

/** The side on which all these pairs have the very same face, as nouns have one article. */
export function sharedSide(pairs: Entry[]): number | undefined {
  return [1, 0].find((side) =>
    pairs.every(({ faces }) => isSame(faces[side], pairs[0].faces[side])),
  );
}

/** A round's pairs by kind. Those that share a face are one kind, in which any two partners match. */
export function kindsOf(pairs: Entry[]): Entry[][] {
  const kinds: Entry[][] = [];
  for (const pair of pairs) {
    const kind = kinds.find((each) => sharedSide([...each, pair]) !== undefined);
    if (kind) kind.push(pair);
    else kinds.push([pair]);
  }
  return kinds;
}

/** For a list: whether a pair can join those of a round, with no right pick between two kinds. */
export function fairness(list: readonly Entry[]): (pair: Entry, round: Entry[]) => boolean {
  const senses = sensesOf(list);
  /** Whether a face of one in the round reads like, or answers, the opposite face of the other. */
  const isConfusing = (pair: Entry, inRound: Entry): boolean => {
    const { shown, answers } = senses.get(inRound.index)!;
    return senses
      .get(pair.index)!
      .shown.some((own, side) =>
        own.some((sense) => shown[1 - side].includes(sense) || answers()[1 - side].includes(sense)),
      );
  };
  return (pair, round) => {
    const kind = kindsOf([...round, pair]).find((each) => each.includes(pair))!;
    return round.every((other) => kind.includes(other) || !isConfusing(pair, other));
  };
}
