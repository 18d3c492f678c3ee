import { z } from '@/src/zod';
/** A calendar day, YYYY-MM-DD. It is kept as text so that it never shifts with the time zone. */
export const daySchema = z.iso.date('Use a real date, written YYYY-MM-DD');
const twoDigits = (value) => String(value).padStart(2, '0');
/** The local day on which an instant falls. */
export function dayOf(instant) {
  const date = new Date(instant);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
export const today = () => dayOf(Date.now());
export const addDays = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const THIS_YEAR = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', timeZone: 'UTC' });
/** "3 March", with the year when it is not this one. */
export function formatDay(day) {
  const year = day.slice(0, 4);
  return THIS_YEAR.format(Date.parse(day)) + (today().startsWith(year) ? '' : ` ${year}`);
}
