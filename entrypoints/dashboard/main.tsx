import { mount } from '@/components/app/mount';
import { FilesSection } from '@/components/profile/files-section';

mount(<FilesSection />);
