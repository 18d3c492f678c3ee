import { mount } from '@/components/app/mount';
import { ApprovalWindow } from '@/components/approval/approval-window';

mount(<ApprovalWindow />);
