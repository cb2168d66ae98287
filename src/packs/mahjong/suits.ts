type Suit = 'dots' | 'bamboo' | 'characters';

/** Names the 27 suited tiles. In a suit's text, `#` stands for the number. */
export function suitedTiles(
  suits: Record<Suit, string>,
  numbers = [...'123456789'],
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(suits).flatMap(([suit, text]) =>
      numbers.map((number, index) => [`${index + 1} of ${suit}`, text.replace('#', number)]),
    ),
  );
}
