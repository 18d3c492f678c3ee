import { kitIn } from '@/src/messaging/call-kit';
export const fillerIn = (frame) => kitIn('filler', frame);
