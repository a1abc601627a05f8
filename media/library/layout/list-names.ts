import { BUILT_IN_LANGUAGES, languageNamed } from '../../../show/wire/language-names.ts';
import { bare } from '../../../show/wire/library.ts';

const anyOf = (names: string) => new RegExp(`^(?:${names.trim().split(/\s+/).join('|')})$`);

const TERMS = `(?:pass|key|head|secret|target|spelling|vocab|vocabulary|sight|my|new)?words?(?:list|bank)?
  (?:key)?terms? vocab(?:ulary)?(?:list)? spellings? lemma (?:listade)?palabras? terminos? vocabulario
  (?:listede)?mots? termes? vocabulaire wort worter wortliste wortschatz vokabeln? begriffe?`;
const TERM = anyOf(TERMS);
/** These head a column of terms, but are as likely to be the first word of a list. */
const VAGUE_TERM = anyOf(`front side1 text items? entry entries names? expressions? concepts? guess
  respuestas? reponses? antwort(?:en)? losung(?:en)? anverso recto vorderseite`);
const ABOUT_TERM = anyOf(`definitions? def meanings? back side2 translations? descriptions? explanations?
  examples?(?:sentences?)? sentences? notes? comments? remarks? partofspeech pos wordclass gender plural
  pronunciation ipa synonyms? antonyms? tags? sources? frequency count rank points questions?
  definicion(?:es)? significados? traduccion(?:es)? ejemplos? notas? reverso traductions? sens signification
  exemples? verso definitionen bedeutung(?:en)? ubersetzung(?:en)? erklarung beispiele? ruckseite`);
const CATEGORY =
  anyOf(`animals? birds insects pets fish plants flowers trees foods? drinks? fruits? vegetables?
  colou?rs? shapes numbers jobs? occupations? professions? people persons? places? things? objects? actions?
  city cities country countries capitals rivers sports? games hobbies toys tools instruments music movies?
  films? books songs brands clothes clothing furniture vehicles transport(?:ation)? travel weather nature
  body(?:parts)? family feelings emotions school kitchen house(?:hold)? home science history geography
  technology holidays misc(?:ellaneous)? other random nouns? verbs? adjectives? adverbs? easy medium hard
  animales comidas? bebidas frutas verduras colores ropa deportes profesiones trabajos lugares ciudades paises
  familia cuerpo casa escuela objetos sustantivos verbos adjetivos
  animaux nourriture aliments legumes couleurs vetements metiers lieux villes pays famille corps maison ecole
  objets noms verbes adjectifs
  tiere essen getranke obst gemuse farben kleidung berufe orte stadte lander familie korper schule mobel
  nomen verben adjektive`);
const SERIES =
  /^(?:week|unit|list|set|group|level|lesson|chapter|category|topic|team|column|col|round|day|grade|year|part|section|semana|unidad|leccion|lista|tema|semaine|unite|lecon|liste|woche|lektion|kapitel|einheit) ?(?:\d{1,3}|[a-f]\b|one|two|three|four|five|six)/;
const TITLE_WORD = anyOf(`${TERMS} lists? quiz flashcards lista liste`);

const wordsIn = (text: string) => text.slice(0, 100).split(/[ _-]/).map(bare).filter(Boolean);
const named = (pattern: RegExp) => (cell: string) => cell.length < 40 && pattern.test(bare(cell));

/** Over a list, such a heading names no kind. */
export const headsTerms = named(TERM);
export const mayHeadTerms = named(VAGUE_TERM);
/** A definition, a translation or a note. */
export const headsRemarks = named(ABOUT_TERM);
/** As in "Week 3" and "Set B". */
export const isOneOfSeries = (cell: string): boolean => SERIES.test(wordsIn(cell).join(' '));
export const isCategory = (cell: string): boolean =>
  isOneOfSeries(cell) || named(CATEGORY)(cell) || cell.split(/ (?:&|and) /).every(named(CATEGORY));
export const isPlural = (cell: string): boolean => /\p{L}{2}[^sui\s]s$|ies$/iu.test(cell.slice(-5));

/** As in "Kitchen words" and "Unit 4". */
export function soundsLikeTitle(cell: string): boolean {
  const words = wordsIn(cell);
  const [first = '', last = ''] = [words[0], words.at(-1)];
  if (words.length < 2) return false;
  // "Word search" is a phrase.
  const titled = words.length > 2 ? words : [last, /^(words?|terms?|mots?)$/.test(first) ? '' : first];
  return isOneOfSeries(cell) || titled.some((word) => TITLE_WORD.test(word));
}

/** The language of a column that is headed "Spanish" or "Spanish word". Most tags are words too, so few count. */
export function languageHeading(cell: string): string | undefined {
  const [name = '', ...rest] = wordsIn(cell).filter((word) => !TERM.test(word));
  if (rest.length) return undefined;
  return name.length > 3 || BUILT_IN_LANGUAGES.includes(name) ? languageNamed(name) : undefined;
}
