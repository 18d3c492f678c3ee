import { jsx as _jsx } from "react/jsx-runtime";
import { browser } from 'wxt/browser';
import { mount } from '@/components/app/mount';
import { PanelApproval } from '@/components/approval/panel-approval';
import { announcePanel } from '@/src/trust/panel-presence';
void browser.windows.getCurrent().then(({ id = browser.windows.WINDOW_ID_NONE }) => {
    announcePanel(id);
    mount(_jsx(PanelApproval, { windowId: id }));
});
