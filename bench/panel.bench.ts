import type { Browser as Extension } from 'wxt/browser';
import { stopWorker } from '@/e2e/support/faults';
import { inBrowser, postingOn, type Browser } from './browser';
import { jobsFrom, storeJobs } from './invented';
import { timed, type Bench } from './measurement';

declare const chrome: Pick<typeof Extension, 'sidePanel'>;

const SAMPLES = 9;
const SIZES = [
  { jobs: 1000, target: 300 },
  { jobs: 10_000, target: 500 },
];

/** What must be drawn before each screen is of use. */
const SCREENS = [
  { name: 'This job', path: 'job', usable: 'section[aria-label=Fill] button' },
  { name: 'Pipeline', path: 'pipeline', usable: 'main li a[href^="#/pipeline/"]' },
  { name: 'Today', path: 'today', usable: 'main li a[href^="#/pipeline/"]' },
];

const MARK_USABLE = `{
  const usable = ${JSON.stringify(SCREENS)}.find(({ path }) => location.hash === '#/' + path)?.usable;
  const observer = new MutationObserver(() => {
    if (!document.querySelector(usable)) return;
    observer.disconnect();
    requestAnimationFrame(() => performance.mark('usable'));
  });
  if (usable) observer.observe(document, { childList: true, subtree: true });
}`;

/** From the start of the side panel's navigation to the frame that draws it usable. */
async function open({ page, lastclick }: Browser): Promise<number> {
  const panel = await lastclick.openSidePanel();
  const mark = await panel.waitForFunction(() => performance.getEntriesByName('usable')[0]?.startTime, null, {
    polling: 250,
  });
  const ms = (await mark.jsonValue()) ?? NaN;
  await panel.close();
  await page.waitForTimeout(300);
  return ms;
}

export const measure: Bench = () =>
  inBrowser(async (browser) => {
    const { context, page, lastclick } = browser;
    await page.goto(`${postingOn('lever')}/apply`);
    const access = await lastclick.signUp();
    // While any route is set, each of the panel's own files would make a round trip through this process.
    await context.unrouteAll();
    await context.addInitScript(MARK_USABLE);
    const found = [];
    for (const [at, { jobs, target }] of SIZES.entries()) {
      await storeJobs(browser, jobsFrom(SIZES[at - 1]?.jobs ?? 0, jobs));
      await stopWorker(page);
      const { total } = await lastclick.callOk('list_jobs', { access });
      if (total !== jobs) throw new Error(`${total} jobs are stored, not ${jobs}.`);
      for (const { name, path } of SCREENS) {
        const settings = await lastclick.openDashboard('/activity');
        await settings.evaluate((route) => chrome.sidePanel.setOptions({ path: `sidepanel.html#/${route}` }), path);
        await settings.close();
        const title = `Panel usable on ${name}, ${jobs.toLocaleString('en')} jobs`;
        found.push(await timed(title, { samples: SAMPLES, target }, () => open(browser)));
      }
    }
    return found;
  });
