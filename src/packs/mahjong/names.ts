// What players call the tiles. These names are model-written.

const SUITS = ['dots', 'bamboo', 'characters'];
const OTHERS = [
  'east wind,south wind,west wind,north wind,red dragon,green dragon,white dragon',
  'plum blossom,orchid,chrysanthemum,bamboo flower,spring,summer,autumn,winter',
].flatMap((list) => list.split(','));

/** A suited tile is called by its number and then its suit. Each list is parted by commas. */
function table(numbers: string, suits: string, ...others: string[]): Record<string, string> {
  const suited = suits
    .split(',')
    .flatMap((suit, s) =>
      numbers.split(',').map((number, n) => [`tile.${n + 1} of ${SUITS[s]}`, number + suit]),
    );
  const rest = others
    .flatMap((list) => list.split(','))
    .map((name, index) => [`tile.${OTHERS[index]}`, name]);
  return Object.fromEntries([...suited, ...rest]);
}

const NUMERALS = '一,二,三,四,五,六,七,八,九';

export const names: Record<string, Record<string, string>> = {
  'zh-Hans': table(
    NUMERALS,
    '筒,条,万',
    '东风,南风,西风,北风,红中,发财,白板',
    '梅,兰,菊,竹,春,夏,秋,冬',
  ),
  'zh-Hant': table(
    NUMERALS,
    '筒,條,萬',
    '東風,南風,西風,北風,紅中,發財,白板',
    '梅,蘭,菊,竹,春,夏,秋,冬',
  ),
  // In kana, because a screen reader would not give the characters their mahjong readings.
  ja: table(
    'イー,リャン,サン,スー,ウー,ロー,チー,パー,キュー',
    'ピン,ソー,ワン',
    'トン,ナン,シャー,ペー,チュン,ハツ,ハク',
    '梅,蘭,菊,竹,春,夏,秋,冬',
  ),
  ko: table(
    '일,이,삼,사,오,육,칠,팔,구',
    '통,삭,만',
    '동,남,서,북,중,발,백',
    '매화,난초,국화,대나무,봄,여름,가을,겨울',
  ),
  vi: table(
    'nhất,nhị,tam,tứ,ngũ,lục,thất,bát,cửu',
    ' văn, sách, vạn',
    'gió đông,gió nam,gió tây,gió bắc,hồng trung,phát tài,bạch bản',
    'hoa mai,hoa lan,hoa cúc,cây trúc,mùa xuân,mùa hạ,mùa thu,mùa đông',
  ),
};
