/** What the dictionary knows of one word. Every word here is folded: see `fold`. */
export interface WordFacts {
  noun: boolean;
  verb: boolean;
  adjective: boolean;
  /** In everyday use, or a name: the sort of word that people run together with another. */
  familiar: boolean;
  /** More often describes a thing than names one, like NEW. */
  describes: boolean;
  /** The regular endings that it does not take: ED for GO, ER and EST for BIGGER. */
  barredEndings: string[];
  /** The spelling that stands for all of this word's spellings: COLOR for COLOUR. */
  spelling: string | undefined;
  /** What it is a form of: TEACH for TEACHER. */
  bases: string[];
  /** What it is an irregular form of: RISE for ROSE. */
  irregularOf: string[];
  /** The words inside it: SNOW and MAN in SNOWMAN, HAPPY in UNHAPPY, PHONE in TELEPHONE. */
  parts: string[];
  opposites: string[];
}

export interface Lexicon {
  entry(word: string): WordFacts | undefined;
  /** Whether a word with no entry is somebody's first name or surname. */
  isName(word: string): boolean;
  /** Whether a word with no entry is a hyphenated one closed up, like WALKIETALKIE. */
  needsHyphen(word: string): boolean;
  /** Whether what looks like a word with an affix is a phrase closed up, like POSTOFFICE. */
  isPhrase(word: string): boolean;
}
