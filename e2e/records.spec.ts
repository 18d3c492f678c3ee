import AxeBuilder from '@axe-core/playwright';
import { PRACTICE_POSTINGS } from '@/src/sample/practice-postings';
import { expect, test } from './fixtures';

test('a job gathers its people, interview and offer', async ({ page, lastclick }) => {
  await page.goto(PRACTICE_POSTINGS[0]!.url);
  const access = await lastclick.requestAccess();
  const { record } = await lastclick.callOk('save_record', { access, kind: 'draft', job: 'page', fields: {} });
  const dashboard = await lastclick.openDashboard(`/pipeline/${record.jobId}`);
  await dashboard.setViewportSize({ width: 320, height: 800 });
  const press = (name: string) => dashboard.getByRole('button', { name, exact: true }).click();
  async function checkAndGoBack() {
    expect.soft((await new AxeBuilder({ page: dashboard }).setLegacyMode().analyze()).violations).toEqual([]);
    await dashboard.goBack();
  }

  await press('New person');
  await dashboard.getByLabel('Name', { exact: true }).fill('Inès Marchand');
  await checkAndGoBack();
  await expect(dashboard.getByRole('region', { name: 'Who you know here' })).toContainText('Inès Marchand');

  await press('New interview');
  await dashboard.getByLabel('Date and time').fill('2031-03-04T09:30');
  const [file] = await Promise.all([dashboard.waitForEvent('download'), press('Export to calendar')]);
  expect(file.suggestedFilename()).toBe('interview.ics');
  await checkAndGoBack();

  await press('New offer');
  await dashboard.getByLabel('Base pay').fill('120,000');
  await dashboard.getByLabel('Base pay').blur();
  await dashboard.getByRole('combobox', { name: 'Currency' }).selectOption('EUR');
  await expect(dashboard.getByRole('row', { name: 'First year' })).toContainText('€120,000');
  await checkAndGoBack();
  expect((await lastclick.callOk('get_job', { access })).job.status).toBe('offer');
});
