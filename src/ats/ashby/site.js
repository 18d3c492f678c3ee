import { uuidRoutes } from '../uuid-route';
const routes = uuidRoutes('ashby', 'application');
function kindOf(document, url) {
  const has = (selector) => document.querySelector(selector) !== null;
  if (has('.ashby-application-form-success-container')) return 'confirmation';
  if (has('[data-field-path]')) return 'form';
  if (!routes.jobRef(url))
    return /\S Jobs$/.test(document.title) || has('.ashby-job-posting-brief') ? 'board' : 'other';
  if (has('.ashby-job-posting-left-pane')) return 'posting';
  const closed = [...document.querySelectorAll('h1, h2')].some(({ textContent }) => /job not found/i.test(textContent));
  // The app takes seconds to render, but the page holds the whole posting from the start.
  return closed ? 'closed' : 'posting';
}
export const ashbySite = { ...routes, view: (document, url) => ({ kind: kindOf(document, url), step: null }) };
