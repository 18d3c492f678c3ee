import { jsx as _jsx } from "react/jsx-runtime";
import { mount } from '@/components/app/mount';
import { ApprovalWindow } from '@/components/approval/approval-window';
mount(_jsx(ApprovalWindow, {}));
