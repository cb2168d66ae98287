// Takes out of a cell what the program that wrote it put there.
import { decodeHTMLStrict } from 'entities/decode';
import { IPA_LETTER, TONED_VOWELS, WORD_CLASS } from './letters.js';
import type { Line } from './line.js';
import { guess } from './messages.js';
import { tidy } from './tidy.js';

const MEDIA = /\[sound:([^\][]+)\]|<img\b[^<>]*?\bsrc=["']?([^"'<>]+)[^<>]*>/gi;
const LINE_TAG = /<\/?(?:br|div|p|li|tr|hr)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const CLOZE = /\{\{c\d+::(.{0,300}?)\}\}(?!\})/g;
const RUBY = /<ruby\b[^<>]*>(.{0,300}?)<\/ruby>/gi;
const RUBY_TEXT = /<r[tp]\b[^<>]*>[^<>]*(?:<\/r[tp]>)?/gi;
const RAISED_OR_LOWERED = /<su([pb])\b[^<>]*>([^<>]+)<\/su[pb]>/gi;
const SMALL = { '^': '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ', _: '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢₖₘₙₒₓ' };
/** A lone `<b>` or `&nbsp;` is no sign of markup: a lesson on HTML has those as words. */
const SURELY_HTML =
  /[^>]<\/(?:b|i|u|em|strong|div|span|font|rt|sup|sub)>|.<br ?\/?>|.&(?:nbsp|amp|quot|#\d+);|<img\s/i;
const MARKDOWN_EMPHASIS = /^(\*\*|`)(.+)\1$/;
/** `to *skim*`, unlike `Lehrer*innen` and `2 *3* 4`. */
const STRESSED_WORDS = /(?<!\S)(\*\*?)(\p{L}[^*]{0,100})(?<! )\1(?![\p{L}\p{N}])/gu;
const MARKDOWN_LINK =
  /(?<!!)\[([^\][]{1,200})\]\((?=https?:|#|[^\s()]{0,300}\.(?:md|html?)\b)[^\s()]{1,300}\)/g;
/** How spreadsheets are kept from taking a text for a number or a formula. */
const TEXT_GUARD = /^="(.*)"$|^'([=+@-].*[^'])$/;
/** `学生[がくせい]`, and Anki's `お 金[かね]`, whose space says where the reading starts. */
const FURIGANA =
  / ?([\p{sc=Han}々ヶ]{1,20}) ?[[［【]([\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}ーˊˇˋ˙ ]{1,40})[\]］】]/gu;
/** `cat [kæt]`, `about /əˈbaʊt/` and `猫 [māo]`. */
const SOUND_AT_END = new RegExp(
  String.raw`(?<=\p{L}) ?(?=[[/][^\]/]{0,60}(?:${IPA_LETTER}|[æθðŋ]))(\[[^\]]{1,60}\]|/[^/]{1,60}/)$|(?<=\p{sc=Han}) ?\[(?=[a-z ]{0,20}[${TONED_VOWELS}])([^\]]{1,60})\]$`,
  'u',
);
/** In `river (명)`, the class is in the partner's language, and no part of the word. */
const CLASS_AT_END = new RegExp(
  String.raw`(?<=\p{sc=Latin}) ?[(（](?![a-z])(${WORD_CLASS})\.?[)）]$`,
  'u',
);

/** `x²` where Unicode has the small characters, and otherwise `e^(iπ)`. */
export function toSmall(text: string, isRaised: boolean): string {
  const mark = isRaised ? '^' : '_';
  const small = [...text.replace('-', '−')].map((one) =>
    [...SMALL[mark]].find((each) => each.normalize('NFKC') === one),
  );
  return small.every(Boolean) ? small.join('') : `${mark}(${text})`;
}

function fromHtml(html: string): string {
  const text = html
    .replace(RUBY_TEXT, '')
    .replace(RAISED_OR_LOWERED, (_, tag: string, small: string) => toSmall(small, /p/i.test(tag)));
  return decodeHTMLStrict(text.replace(LINE_TAG, ' ').replace(TAG, ''));
}

/** The text with each ruby's reading in the place of its characters, if it has any. */
function readingOf(html: string): string {
  const read = html.replace(RUBY, (ruby) => ruby.match(/(?<=<rt>)[^<>]*/gi)?.join('') ?? '');
  return read === html ? '' : tidy(fromHtml(read));
}

/** A text, and the reading that is written into it in brackets. */
function withoutReading(text: string): [word: string, reading: string] {
  const word = text.replace(FURIGANA, '$1');
  if (word !== text) return [word, text.replace(FURIGANA, '$2')];
  const sound = SOUND_AT_END.exec(text);
  return sound ? [text.slice(0, sound.index), sound[1] ?? sound[2]] : [text, ''];
}

/** `isHtml` is what the list says of itself. Where it is silent, removing markup is a guess. */
export function cleanLine(line: Line, isHtml?: boolean): Line {
  const cellGuesses = [...(line.cellGuesses ?? [])];
  const [readings, classes]: string[][] = [[], []];
  const cells = line.cells.map((cell, column) => {
    let text = cell.replace(MEDIA, (_, clip?: string, picture?: string) => {
      cellGuesses[column] ??= guess('media', clip ?? picture!);
      return ' ';
    });
    if (isHtml ?? SURELY_HTML.test(text)) {
      if (!isHtml) cellGuesses[column] ??= guess('markup', tidy(cell));
      readings[column] = readingOf(text);
      text = fromHtml(text);
    }
    const [word, reading] = withoutReading(
      tidy(text)
        .replace(CLOZE, (_, answer: string) => answer.split('::')[0])
        .replace(MARKDOWN_LINK, '$1')
        .replace(MARKDOWN_EMPHASIS, '$2')
        .replace(STRESSED_WORDS, '$2')
        .replace(TEXT_GUARD, '$1$2'),
    );
    readings[column] ||= reading;
    classes[column] = CLASS_AT_END.exec(word)?.[1] ?? '';
    return word.replace(CLASS_AT_END, '');
  });
  return {
    ...line,
    cells,
    readings,
    classes,
    cellGuesses,
    mark: line.mark?.replace(/\s+/g, ' ').trimStart(),
  };
}
