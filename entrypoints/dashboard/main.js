import { jsx as _jsx } from "react/jsx-runtime";
import { mount } from '@/components/app/mount';
import { FilesSection } from '@/components/profile/files-section';
mount(_jsx(FilesSection, {}));
