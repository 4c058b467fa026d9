// The characters of the usual LCD, whose controller has the ROM "A00", and their codes.

/** Runs of neighbouring codes, by the first of each. The rest of 0x20 to 0x7D is ASCII. */
const RUNS: Record<number, string> = {
  0x5c: '¥',
  0x7e: '→←',
  0xa1: '｡｢｣､·ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞ°',
  0xe0: 'αäβεµσρ',
  0xe8: '√',
  0xec: '¢',
  0xee: 'ñö',
  0xf2: 'θ∞ΩüΣπ',
  0xfa: '千万円÷',
  0xff: '█',
};

const CHARACTERS = new Map(
  Object.entries(RUNS).flatMap(([first, run]) =>
    [...run].map((character, index) => [Number(first) + index, character] as const),
  ),
);
const CODES = new Map([...CHARACTERS].map(([code, character]) => [character, code]));

/** Other characters that the same dots stand for, such as Greek mu for the micro sign, and full-width katakana. */
const TWINS = new Map([
  ...[...CODES.keys(), 'ﾟ'].map((character) => [character.normalize('NFKC'), character] as const),
  ...Object.entries({ '\u309a': '°', ﾟ: '°', º: '°', '˚': '°', '℃': '°C', '℉': '°F' }),
  ...Object.entries({ '･': '·', '・': '·', '∑': 'Σ', '￥': '¥', '■': '█' }),
]);

/** The character as the LCD shows it, if it has it outside ASCII. A katakana's marks get cells of their own. */
export function inRom(character: string): string | undefined {
  if (CODES.has(character)) return character;
  const pieces = TWINS.has(character) ? [character] : [...character.normalize('NFD')];
  const twins = pieces.map((piece) => TWINS.get(piece));
  return twins.includes(undefined) ? undefined : twins.join('');
}

/** Undefined for ASCII, which is its own code, and for what the LCD has not. */
export function romCodeOf(character: string): number | undefined {
  return CODES.get(character);
}

export function characterOf(code: number): string {
  return CHARACTERS.get(code) ?? String.fromCharCode(code);
}
