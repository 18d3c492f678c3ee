import { missing, named, type Answer, type Unanswered } from '../answer';

export function yearAnswer(date: string | undefined): Answer | Unanswered {
  return date ? { ...named([date.slice(0, 4)]), date } : missing('this date');
}

export function monthAnswer(date: string | undefined): Answer | Unanswered {
  const month = date?.slice(5, 7);
  if (!month) return missing('the month of this date');
  const day = new Date(2000, Number(month) - 1);
  const names = ['en', 'de', 'fr', 'es', 'pt'].map((language) => day.toLocaleString(language, { month: 'long' }));
  return named([...names, day.toLocaleString('en', { month: 'short' }), month, String(Number(month))], ['']);
}

export function dateAnswer(date: string | undefined): Answer | Unanswered {
  if (!date) return missing('this date');
  const [year = '', month] = date.split('-');
  return { date, texts: month ? [`${month}/${year}`, year] : [year] };
}
