import { browser } from 'wxt/browser';
import { mount } from '@/components/app/mount';
import { App } from '@/components/app/app';
import { PanelWindow } from '@/components/app/panel-window';
import { PanelApproval } from '@/components/approval/panel-approval';
import { followShown } from '@/src/tabs/show-route';
import { announcePanel } from '@/src/trust/panel-presence';

void browser.windows.getCurrent().then(({ id = browser.windows.WINDOW_ID_NONE }) => {
  followShown(id);
  announcePanel(id);
  mount(
    <PanelWindow value={id}>
      <App />
      <PanelApproval windowId={id} />
    </PanelWindow>,
  );
});
