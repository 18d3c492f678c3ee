/** An expected way for work to end. Its message is shown to people and agents, and says what to do next. */
export class Failure extends Error {
  code;
  details;
  constructor(code, message, details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
export function errorBody(error) {
  if (error instanceof Failure) return { ...error.details, code: error.code, message: error.message };
  // Dexie wraps the browser's error and keeps it as `inner`.
  const { name, inner } = Object(error);
  if (name === 'QuotaExceededError' || inner?.name === 'QuotaExceededError') {
    return {
      code: 'STORAGE_FULL',
      message: 'The disk is full, so nothing was changed. Free some space and try again.',
    };
  }
  console.error(error);
  return { code: 'INTERNAL', message: 'Lastclick hit an unexpected error. Try again; if it repeats, reload the page.' };
}
/** Turns a result that crossed between contexts back into a value or a thrown `Failure`. */
export function unwrap(result) {
  if (result.ok) return result;
  const { code, message, ...details } = result.error;
  throw new Failure(code, message, details);
}
