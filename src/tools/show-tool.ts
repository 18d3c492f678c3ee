import { browser } from 'wxt/browser';
import { Failure } from '@/src/failure';
import { filterParams, type JobFilter } from '@/src/pipeline/filter';
import { listJobs } from '@/src/pipeline/jobs';
import { showRoute } from '@/src/tabs/show-route';
import { z } from '@/src/zod';
import { filterInput, jobFor, jobInput } from './job-input';
import { defineTool, type Call, type Tool } from './tool';

/** Views that are a screen of the same name. */
const SCREENS = [
  'today',
  'interviews',
  'offers',
  'people',
  'insights',
  'profile',
  'answers',
  'stories',
  'drafts',
  'trash',
  'activity',
  'settings',
] as const;

const LISTS = ['pipeline', 'board', 'table'] as const;

async function showForm(id: string | undefined, call: Call): Promise<object> {
  const { applyUrl, url } = await jobFor(id, call);
  if (!(applyUrl || url)) throw new Failure('NO_FORM', 'This job has no link. Ask the person for one.');
  await browser.tabs.create({ url: applyUrl || url });
  return { shownIn: 'tab', url: applyUrl || url };
}

async function showList(view: (typeof LISTS)[number], filter: JobFilter, { caller }: Call): Promise<object> {
  const params = filterParams(filter);
  // An address with no parameter would leave the last filter in place.
  params.set('view', view);
  return { shownIn: await showRoute(`#/pipeline?${params}`, caller.tabId), matching: (await listJobs(filter)).length };
}

const isList = (view: string): view is (typeof LISTS)[number] => (LISTS as readonly string[]).includes(view);

export const showTool: Tool = defineTool({
  name: 'show',
  title: 'Show the person',
  description:
    "Puts something before the person: a saved job, one of Lastclick's views, or their pipeline narrowed by words, status, company or follow-up date. It shows in the side panel if that is open, else in the dashboard's tab. `form` opens a job's application in a new tab and fills nothing. No stored data changes.",
  tier: 'keyed',
  effect: 'repeatable',
  input: z.object({
    view: z
      .enum(['job', 'form', ...LISTS, ...SCREENS])
      .optional()
      .describe('If left out: `job` with an id, else `pipeline`.'),
    id: jobInput,
    ...filterInput,
  }),
  async run({ id, view = id ? 'job' : 'pipeline', ...filter }, call) {
    if (id && view !== 'job' && view !== 'form')
      throw new Failure('INVALID_INPUT', 'An id goes with the view `job` or `form`.');
    if (isList(view))
      return { view, ...(await showList(view, { ...filter, status: filter.status && [filter.status].flat() }, call)) };
    if (Object.keys(filter).length)
      throw new Failure('INVALID_INPUT', 'Only `pipeline`, `board` and `table` can be narrowed.');
    if (view === 'form') return { view, ...(await showForm(id, call)) };
    const route = view === 'job' ? `#/pipeline/${encodeURIComponent((await jobFor(id, call)).id)}` : `#/${view}`;
    return { view, shownIn: await showRoute(route, call.caller.tabId) };
  },
});
