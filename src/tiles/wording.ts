// What a tile's text says, apart from how a word list dresses it.

/** Brackets with a letter in them, unlike those of a sum. */
const REMARK =
  /[(（[［【〔][^\p{L}()（）[\]［］【】〔〕]*\p{L}[^()（）[\]［］【】〔〕]*[)）\]］】〕]/gu;
const WORD_CLASS = /(?<![\p{sc=Latin}.])(?:n|v|v[it]|ad[jv]|prep|pron|conj|interj)\.(?: ?[&/])?/gu;
/** A dot parts meanings in Japanese and Korean, but not in a name in katakana. */
const BETWEEN_MEANINGS =
  /(?<!\d)[,/]|[,/](?!\d)|[;、،؛|]| or |(?<=[\p{sc=Han}\p{sc=Hiragana}])・|(?<=\p{sc=Hangul})[.·・](?=\S)/u;
/** `①ask ②beg`, unlike the date `1. Mai`. */
const NUMBERED = /^(?:①|1[.)]).+(?:②|\s2[.)])/;
const NUMBER = /[①-⑨]|(?<=^|\s)\d[.)]/g;
const SENTENCE = /^[¿¡]?\p{Lu}.* .*[.!?]$/u;
export const ARTICLES = new Set(
  `the a an to el la los las un una unos unas le les l' une des der die das ein eine il lo gli i uno un'
  o os as um uma de het een en ett et att ο η το οι τα`.split(/\s+/),
);
/** What follows a noun in a list, and is no meaning of it: `Hund, -e`, `luna, f`, `amigo/a`. */
const GRAMMAR = /^(?:[-–¨].*|[a-z]|pl|sg|[ei]?n)$/;

/** The text without its remarks in brackets and its word classes, unless nothing else is there. */
export function bareWord(text: string): string {
  const bare = text.replace(REMARK, '').replace(WORD_CLASS, ' ').replace(/\s+/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(bare) ? bare : text;
}

/** Without what a pupil could not tell apart: case, spacing, kinds of quotation mark and stops. */
export function plainText(written: string): string {
  const text = written
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’`´]/g, "'");
  const words = text.replace(/\p{Cf}/gu, '').match(/[^\s.,;:!?¡¿。、…"“”«»「」]+/gu);
  return words?.join(' ') ?? text;
}

function withoutArticle(meaning: string): string {
  const [, first, rest] = /^(\p{L}+[' ]) ?(.+)/u.exec(meaning) ?? [];
  return first && ARTICLES.has(first.trim()) ? rest : meaning;
}

/** `the sea / ocean (large)` means sea, and ocean. */
export function meaningsOf(text: string): string[] {
  const listed = NUMBERED.test(text) ? text.replace(NUMBER, ';') : text;
  const bare = bareWord(listed.normalize('NFKC'));
  const parts = SENTENCE.test(bare) ? [] : bare.split(BETWEEN_MEANINGS).map(plainText);
  const meanings = parts.filter(
    (part) => /\p{L}/u.test(part) && !ARTICLES.has(part) && !GRAMMAR.test(part),
  );
  return [plainText(bare), ...meanings].map(withoutArticle);
}
