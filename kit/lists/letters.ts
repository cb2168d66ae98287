// Pieces of patterns that several steps share.

/** A letter of any script but Latin. */
export const OTHER_LETTER = String.raw`[^\P{L}\p{sc=Latin}]`;

/** A remark in brackets, which may hold any separator but a tab. A smiley opens none. */
export const REMARK = String.raw`[(（[]['\p{L}][^()（）[\]\t"]{0,60}[)）\]]`;

/** The vowels of pinyin, with their four tones. */
export const TONED_VOWELS = 'āēīōūǖáéíóúǘǎěǐǒǔǚàèìòùǜ';

/** Letters that only a phonetic transcription has. */
export const IPA_LETTER = '[ˈˌːəɪʊɔʌɜɒʃʒ]';

/** A word class as dictionaries shorten it. */
export const SHORT_CLASS = String.raw`(?:n|v|v[it]|a|ad[jv]?|prep|pron|conj|num|art|int|interj|aux|phr)\.`;

/** The names of word classes and genders, whole and short. */
export const WORD_CLASS = [
  'noun|verb|adjective|adverb|pronoun|preposition|conjunction|interjection|particle|article|numeral|determiner|phrase|idiom|phrasal verb',
  'nom|verbe|adjectif|adverbe|sustantivo|substantivo|verbo|adjetivo|adv[eé]rbio|nomen|substantiv|adjektiv',
  'существительное|глагол|прилагательное|наречие|сущ|гл|прил|нар|danh từ|động từ|tính từ|trạng từ|اسم|فعل|صفة',
  '(?:名|[动動]|形容?|副|代|介|[连連]|助|量|[数數]|前置|接続)[词詞]?|(?:명|동|형용?|부|전치?|접속?|대명?)사?',
  'ad[jv]|prep|pron|conj|interj|num|phr|n[mf]?|v[it]?|[mf]',
].join('|');
