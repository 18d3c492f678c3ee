export const SYSTEMS = ['greenhouse', 'lever', 'ashby', 'workday'] as const;
export type System = (typeof SYSTEMS)[number];

/** Where each system serves postings and forms. `*.` stands for any subdomain. */
const PAGE_HOSTS: Record<System, readonly string[]> = {
  greenhouse: [
    'job-boards.greenhouse.io',
    'job-boards.eu.greenhouse.io',
    'boards.greenhouse.io',
    'boards.eu.greenhouse.io',
  ],
  lever: ['jobs.lever.co', 'jobs.eu.lever.co'],
  ashby: ['jobs.ashbyhq.com'],
  workday: ['*.myworkdayjobs.com', '*.myworkdaysite.com'],
};

const API_HOSTS = ['boards-api.greenhouse.io', 'api.lever.co', 'api.eu.lever.co', 'api.ashbyhq.com', '*.recruitee.com'];

const toPattern = (host: string): string => `https://${host}/*`;

export const PAGE_PATTERNS: string[] = Object.values(PAGE_HOSTS).flat().map(toPattern);
export const API_PATTERNS: string[] = API_HOSTS.map(toPattern);

/** The system that owns this address, or null. A host matches exactly or at a dot. */
export function systemAt({ protocol, hostname }: URL): System | null {
  const matches = (host: string): boolean =>
    host.startsWith('*.') ? hostname.endsWith(host.slice(1)) : hostname === host;
  return (protocol === 'https:' && SYSTEMS.find((system) => PAGE_HOSTS[system].some(matches))) || null;
}
