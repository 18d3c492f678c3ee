/** The value of a lone checkbox that is ticked. */
export const CHECKED = 'checked';
