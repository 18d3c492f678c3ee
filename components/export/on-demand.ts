import { onDemand } from '../ui/on-demand';

export const ExportDialog = onDemand(async () => (await import('./export-dialog')).ExportDialog);
