/** The text on one line, with single spaces. */
export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();
