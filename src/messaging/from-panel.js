import { Failure } from '@/src/failure';
import { defineChannel } from './channel';
export const fromPanel = defineChannel('panel', ({ origin }) => {
  if (origin !== location.origin) throw new Failure('DENIED', "Only Lastclick's own pages can send this.");
});
