const NAME_MS = 2400;
const LETTER_MS = 45;

/** Time to say a player's name and be applauded, and then to read each letter of the line about them. */
export const introductionMs = (line = '') => NAME_MS + line.length * LETTER_MS;
