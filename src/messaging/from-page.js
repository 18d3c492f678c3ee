import { Failure } from '@/src/failure';
import { defineChannel } from './channel';
export const fromPage = defineChannel('page', ({ tab, documentId, frameId, origin }) => {
  if (tab?.id === undefined || !documentId || frameId === undefined || !origin?.startsWith('http')) {
    throw new Failure('DENIED', 'Only a web page in a tab can send this.');
  }
  return { tabId: tab.id, documentId, frameId, origin };
});
