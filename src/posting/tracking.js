const TRACKING =
  /^(utm_.*|mc_.*|_hs.*|_ga|_gl|.*clid|[gw]braid|gad_.*|gh_src|lever-(source|origin|via).*|ref|refid|referr?er|source|src|trk.*|trackingid|iis|iisn)$/i;
/** The same page's address without what only says how the visitor came. A fragment stays if it may name the job. */
export function withoutTracking(url) {
  const clean = new URL(url);
  for (const name of url.searchParams.keys()) if (TRACKING.test(name)) clean.searchParams.delete(name);
  if (!/[/=\d]/.test(clean.hash) || clean.hash.startsWith('#:~:')) clean.hash = '';
  return clean;
}
