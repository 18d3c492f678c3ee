import { uuidRoutes } from '../uuid-route';
const routes = uuidRoutes('lever', 'apply');
function kindOf(document, url) {
  const has = (selector) => document.querySelector(selector) !== null;
  if (has('[data-qa=msg-submit-success]')) return 'confirmation';
  if (has('#application-form input:not([type=hidden])')) return 'form';
  if (!routes.jobRef(url)) return has('.postings-wrapper, .posting[data-qa-posting-id]') ? 'board' : 'other';
  if (has('.posting-header')) return 'posting';
  return /^not found\b.*404/i.test(document.title) ? 'closed' : 'other';
}
export const leverSite = { ...routes, view: (document, url) => ({ kind: kindOf(document, url), step: null }) };
