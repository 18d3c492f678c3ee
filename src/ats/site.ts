import type { System } from './hosts';

/** What identifies a job on one of the four systems. On Workday `board` is the tenant and `id` the requisition. */
export interface JobRef {
  system: System;
  board: string;
  id: string;
}

/** `form` is any page with fields to fill, which may hold the posting too. `account` is a sign-in or sign-up step. */
export type PageKind = 'posting' | 'form' | 'account' | 'board' | 'closed' | 'confirmation' | 'other';

export interface PageView {
  kind: PageKind;
  /** The wizard's current step, as the site names it. */
  step: string | null;
}

/** The small part of an adapter. It ships in the script that runs on every page of the system, so keep it cheap. */
export interface Site {
  /** Marks an inline script whose text is kept in the page's memory before the site can remove it. */
  stateMarker?: string;
  jobRef(url: URL): JobRef | null;
  /** The job's own page, free of tracking parameters and form routes. */
  postingUrl(url: URL): string;
  applyUrl(url: URL): string;
  /** For a site whose embed can be removed before its confirmation loads. The address alone confirms nothing. */
  isConfirmationUrl?(url: URL): boolean;
  view(document: Document, url: URL): PageView;
}
