// The words that people put above the columns of a word list, by what they mean.

const MEANINGS = {
  word: 'word|key word|keyword|headword|new word|key term|singular|infinitive|term|char|hangul|vocabulary|vocab|phrase|expression|character|hanzi|kanji|palabra|término|palavra|termo|mot|terme|wort|begriff|vokabel|parola|woord|ord|słowo|slovo|слово|kelime|kata|từ|từ vựng|单词|词汇|詞彙|英単語|영단어|單詞|單字|词语|生词|汉字|漢字|単語|語句|語彙|단어|어휘|كلمة|מילה',
  translation:
    'translation|meaning|definition|traducción|significado|definición|tradução|definição|traduction|définition|übersetzung|bedeutung|traduzione|significato|vertaling|betekenis|översättning|tłumaczenie|překlad|перевод|значение|переклад|çeviri|anlam|anlamı|arti|terjemahan|nghĩa|翻译|翻譯|意思|释义|釋義|字義|字义|解释|词义|意味|訳|뜻|의미|ترجمة|תרגום',
  front:
    'front|l1|native|native language|face|source|face1|word 1|side a|side 1|column 1|column a|vorderseite|recto',
  back: 'back|l2|target language|foreign|partner|target|face2|word 2|side b|side 2|column 2|column b|rückseite|verso',
  question: 'question|prompt|pregunta|pergunta|frage|domanda|вопрос|问题|問題',
  answer: 'answer|respuesta|resposta|réponse|antwort|risposta|ответ|答案|答え',
  name: 'name|product|item',
  picture: 'picture|image|photo',
  country: 'country|state',
  capital: 'capital',
  symbol: 'symbol',
  element: 'element',
  note: 'note|hint|nota|notiz|备注',
  pronunciation:
    'pinyin|zhuyin|jyutping|romaji|romanization|romanisation|transliteration|transcription|furigana|kana|hiragana|reading|pronunciation|ipa|pron|phonetic|niqqud|音标|音標|pronunciación|prononciation|aussprache|транскрипция|okunuş|okunuşu|fonetik|phiên âm|拼音|注音|読み|読み方|ふりがな|발음',
  other:
    '#|no|nr|n°|№|number|id|tag|deck|date|level|unit|lesson|chapter|week|page|category|topic|type|part of speech|pos|example|example sentence|sentence|comment|class|word class|word type|gender|genus|plural|synonym|antonym|context|title|subject|module|book|difficulty|index|rank|frequency|audio|wortart|beispiel|beispielsatz|lektion|ejemplo|exemplo|exemple|categoría|часть речи|пример|örnek|cümle|词性|詞性|品詞|품사|例句|例文|예문|分类|分類|từ loại|loại từ|ví dụ|序号|番号|번호|stt',
};

const LANGUAGES =
  'en es pt fr de it nl sv pl cs ru uk tr id th hi ar he fa zh ja ko vi la el da no fi hu ro ca cy ga'.split(
    ' ',
  );

const plain = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|[.:：*]/gu, '')
    .replaceAll('_', ' ')
    .trim();

let meaningOfWord: Map<string, string> | undefined;

/** A language means its tag, whichever language names it. */
function listWords(): Map<string, string> {
  const words = new Map<string, string>([
    ['mandarin', 'zh'],
    ['eng', 'en'],
  ]);
  for (const reader of [...LANGUAGES, 'zh-Hant']) {
    const names = new Intl.DisplayNames(reader, { type: 'language' });
    for (const tag of LANGUAGES) words.set(plain(names.of(tag) ?? tag), tag);
  }
  for (const tag of ['en', 'es', 'pt', 'fr', 'de', 'zh', 'ja', 'ko', 'ru', 'th', 'tr', 'pl', 'nl'])
    words.set(tag, tag);
  for (const [meaning, list] of Object.entries(MEANINGS)) {
    for (const word of list.split('|')) words.set(plain(word), meaning);
  }
  return words;
}

/** “Word class” is a class, and “Vocab kana” a pronunciation. */
const isAboutWord = (meaning?: string): boolean => /^(?:other|note|pronunciation)$/.test(meaning!);

/** What a cell means as a heading, if it is one: `note`, `other`, `word`, `es` and so on. */
export function headingMeaning(cell: string): string | undefined {
  const words = (meaningOfWord ??= listWords());
  const find = (text: string): string | undefined =>
    words.get(text) ?? words.get(text.replace(/s$/, ''));
  const text = plain(cell);
  // "Spanish word" and "Meaning (English)" are made of such words alone.
  const parts = text
    .split(/[\s()/-]+/)
    .filter(Boolean)
    .map(find);
  return (
    find(text) ??
    (parts.every(Boolean)
      ? (parts.find(isAboutWord) ?? parts.find((part) => part === 'translation') ?? parts[0])
      : undefined)
  );
}
