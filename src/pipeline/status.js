export const STATUSES = [
  'saved',
  'drafting',
  'applied',
  'assessment',
  'interview',
  'offer',
  'accepted',
  'rejected',
  'withdrawn',
  'closed',
];
const APPLIED_OR_PAST = ['applied', 'assessment', 'interview', 'offer', 'accepted', 'rejected'];
export const statusName = (status) => status.charAt(0).toUpperCase() + status.slice(1);
/** Whether the status says that an application was sent. A job can be withdrawn or closed without one. */
export const impliesApplied = (status) => APPLIED_OR_PAST.includes(status);
export const isEnded = (status) => STATUSES.indexOf(status) >= STATUSES.indexOf('accepted');
/** Whether moving from one status to the other is progress. Nothing follows an ending. */
export const isForward = (from, to) => !isEnded(from) && STATUSES.indexOf(to) > STATUSES.indexOf(from);
