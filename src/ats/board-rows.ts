import type { System } from './hosts';

export interface BoardRows {
  /** One job on a board's page. It is, or holds, a link to the job. */
  row: string;
  /** A department's block, which goes when all its rows do. */
  group?: string;
}

export const BOARD_ROWS: Record<System, BoardRows> = {
  greenhouse: { row: 'tr.job-post, div.opening', group: '.job-posts--table--department, section[class*=level-]' },
  lever: { row: '.posting[data-qa-posting-id]', group: '.postings-group' },
  ashby: { row: 'a:has(.ashby-job-posting-brief)' },
  workday: { row: '[data-automation-id=jobResults] li:has(a[data-automation-id=jobTitle])' },
};
