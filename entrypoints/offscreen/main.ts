import { serveOffscreen } from '@/src/offscreen/serve-offscreen';

serveOffscreen();
