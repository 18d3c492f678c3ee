export const TOOL_PREFIX = 'lastclick_';
