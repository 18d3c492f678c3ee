import type { System } from './hosts';

export interface BoardRows {
  /** One job on a board's page. It is, or holds, a link to the job. */
  row: string;
  /** The part of a row that takes the Save button, where the row itself will not do. */
  slot?: string;
  /** A department's block, which goes when all its rows do. */
  group?: string;
}

export const BOARD_ROWS: Record<System, BoardRows> = {
  greenhouse: {
    row: 'tr.job-post, div.opening',
    slot: 'td',
    group: '.job-posts--table--department, section[class*=level-]',
  },
  // Lever's own Apply button has the row's corner.
  lever: { row: '.posting[data-qa-posting-id]', slot: '.posting-categories', group: '.postings-group' },
  ashby: { row: 'a:has(.ashby-job-posting-brief)' },
  workday: { row: '[data-automation-id=jobResults] li:has(a[data-automation-id=jobTitle])' },
};
