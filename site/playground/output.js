// How much of what a program prints is kept. One that prints without end must not swamp the page.

export const MOST_LINES = 500;
export const LONGEST_LINE = 2000;
/** Past this many, lines go together. */
export const MESSAGES_A_SECOND = 100;
