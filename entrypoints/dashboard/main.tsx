import { mount } from '@/components/app/mount';
import { App } from '@/components/app/app';

mount(<App />);
