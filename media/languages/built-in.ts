import type { Language } from '../../show/wire/catalogue.ts';
import { baseOf } from '../../show/wire/letters.ts';
import de from './de.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };

export type Lines = Language['lines'];

const TRANSLATIONS = new Map<string, Lines>(Object.entries({ es: es.lines, fr: fr.lines, de: de.lines }));

/** A regional form, such as `es-MX`, starts from its language's lines. */
export const builtInLines = (tag: string): Lines => TRANSLATIONS.get(baseOf(tag)) ?? {};
