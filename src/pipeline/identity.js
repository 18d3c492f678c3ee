import { systemAt } from '@/src/ats/hosts';
import { SITES } from '@/src/ats/sites';
import { UUID } from '@/src/ats/uuid-route';
import { withoutTracking } from '@/src/posting/tracking';
/** Greenhouse and Ashby ids are unique across boards, and a company's own page gives the id with no board. */
const keyOf = ({ system, board, id }) =>
  (system === 'greenhouse' || system === 'ashby' ? `${system}:${id}` : `${system}:${board}:${id}`).toLowerCase();
function embeddedJob({ searchParams }) {
  const greenhouse = searchParams.get('gh_jid') ?? '';
  if (/^\d+$/.test(greenhouse)) return { system: 'greenhouse', board: '', id: greenhouse };
  const ashby = searchParams.get('ashby_jid') ?? '';
  return UUID.test(ashby) ? { system: 'ashby', board: '', id: ashby } : null;
}
function linkedInKey({ hostname, pathname, searchParams }) {
  if (!/(^|\.)linkedin\.com$/.test(hostname)) return null;
  const id = /\/jobs\/view\/(?:[^/]*-)?(\d+)\/?$/.exec(pathname)?.[1] ?? searchParams.get('currentJobId');
  return id ? `linkedin:${id}` : null;
}
function addressKey(url) {
  const clean = withoutTracking(url);
  clean.searchParams.sort();
  return `${clean.host.replace(/^www\./, '')}${clean.pathname.replace(/\/$/, '')}${clean.search}${clean.hash}`;
}
/** Equal for any two links to one job. Text that is no web address is its own key. */
export function jobKey(link) {
  const text = link.trim();
  const address = `https://${text.replace(/^https?:\/\//i, '')}`;
  if (!URL.canParse(address)) return text;
  const url = new URL(address);
  const system = systemAt(url);
  const job = (system && SITES[system].jobRef(url)) ?? embeddedJob(url);
  return job ? keyOf(job) : (linkedInKey(url) ?? addressKey(url));
}
