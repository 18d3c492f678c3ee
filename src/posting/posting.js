export const WORKPLACES = ['remote', 'hybrid', 'onsite'];
export const PAY_PERIODS = ['year', 'month', 'week', 'day', 'hour'];
