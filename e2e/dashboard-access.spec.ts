import AxeBuilder from '@axe-core/playwright';
import { PRACTICE_POSTINGS } from '@/src/sample/practice-postings';
import { expect, test } from './fixtures';

const LOOKS = [
  { colorScheme: 'light', width: 320 },
  { colorScheme: 'dark', width: 1280 },
] as const;

for (const { colorScheme, width } of LOOKS) {
  test(`every screen passes axe and fits, ${colorScheme} at ${width} px`, async ({ page, lastclick }) => {
    await page.goto(PRACTICE_POSTINGS[0]!.url);
    const access = await lastclick.signUp();
    const { job } = await lastclick.callOk('save_job', { access });
    const save = async (kind: string) =>
      (await lastclick.callOk('save_record', { access, kind, fields: { title: 'The flood' } })).record.id;
    const inner = [
      `/pipeline/${job.id}`,
      `/stories/${await save('story')}`,
      `/drafts/${await save('draft')}`,
      '/profile/career',
      '/profile/questions',
    ];

    const dashboard = await lastclick.openDashboard();
    await dashboard.emulateMedia({ colorScheme });
    await dashboard.setViewportSize({ width, height: 800 });
    await expect(dashboard.getByRole('heading', { level: 1 })).toBeVisible();
    const listed = await dashboard
      .locator('.sidebar a')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')!.slice(1)));

    for (const route of [...listed, ...inner]) {
      await dashboard.evaluate((hash) => (location.hash = hash), route);
      await dashboard.reload();
      await expect(dashboard.getByRole('heading', { level: 1 })).toBeVisible();
      // Legacy mode opens no extra page, which is several times quicker.
      const { violations } = await new AxeBuilder({ page: dashboard }).setLegacyMode().analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          route,
        )
        .toEqual([]);
      expect
        .soft(await dashboard.evaluate(() => document.documentElement.scrollWidth), route)
        .toBeLessThanOrEqual(width);
    }
  });
}
