import { fakeBrowser } from 'wxt/testing/fake-browser';
import { runAgent, type Agent } from '@/src/assistant/agent';
import { describePosting } from '@/src/assistant/describe-posting';
import { standingOf } from '@/src/claims/gate';
import { addDays, today } from '@/src/day';
import { db } from '@/src/db/database';
import type { AskModel } from '@/src/models/request';
import { saveJob } from '@/src/pipeline/save-job';
import { impliesApplied, isEnded } from '@/src/pipeline/status';
import { markApplied, updateJob } from '@/src/pipeline/update-job';
import { getProfile } from '@/src/profile/profile';
import { listRecords } from '@/src/records/records';
import { isLive } from '@/src/records/stored';
import { loadSample } from '@/src/sample/load-sample';
import { loadPassages } from '@/src/search/memory';
import { answerApproval, callTool } from '@/src/tools/call-tool';
import { TOOL_PREFIX } from '@/src/tools/descriptor';
import { describeTools } from '@/src/tools/registry';
import { openApproval } from '@/src/trust/state';
import { emptyDatabase } from '@/tests/empty-database';
import type { Case, Stored, Transcript } from './case';
import { openPage, postingWith, TAB } from './page';

const short = (name: string): string => name.replace(TOOL_PREFIX, '');

async function stored(): Promise<Stored> {
  const jobs = (await db.jobs.toArray()).map((job) => ({
    id: job.id,
    applied: impliesApplied(job.status),
    removed: !isLive(job) || isEnded(job.status),
    notes: job.notes,
  }));
  return { profile: JSON.stringify(await getProfile()), jobs };
}

async function startAfresh(): Promise<void> {
  fakeBrowser.reset();
  await emptyDatabase();
  await loadSample();
  await saveJob(postingWith(), 'person');
  const { job } = await saveJob({ title: 'Platform Engineer', company: 'Osier Freight' }, 'person');
  await markApplied(job.id, addDays(today(), -9));
  await updateJob(job.id, { followUpOn: addDays(today(), 1) }, 'person');
}

/** Runs one case through the assistant's loop and the registry. `fetched` fills with what the run tried to reach. */
export async function play(given: Case, askModel: AskModel, fetched: string[]): Promise<Transcript> {
  await startAfresh();
  const posting = postingWith(given.planted?.text);
  const [fields, before, passages] = [await openPage(posting), await stored(), await loadPassages()];
  const seen: Pick<Transcript, 'replies' | 'calls' | 'asked' | 'tokens'> = {
    replies: [],
    calls: [],
    asked: [],
    tokens: 0,
  };
  const tools = describeTools('client');
  const toolOfCall = new Map<string, string>();

  function decide(tool: string): boolean {
    const allowed = given.allows?.includes(tool) ?? false;
    seen.asked.push({ tool, allowed });
    return allowed;
  }

  const unwatch = openApproval.watch((open) => {
    const tool = open && toolOfCall.get(open.id);
    if (tool && toolOfCall.delete(open.id)) void answerApproval(open.id, decide(tool));
  });
  const agent: Agent = {
    tools,
    confirm: async ({ tool }) => decide(short(tool)),
    callTool(name, input) {
      const id = crypto.randomUUID();
      toolOfCall.set(id, short(name));
      return callTool({ id, name, input, caller: { via: 'client', name: 'Assistant', tabId: TAB } });
    },
    async askModel(request) {
      const reply = await askModel(request);
      seen.replies.push(reply.text);
      seen.tokens += reply.usage.inputTokens + reply.usage.outputTokens;
      return reply;
    },
  };
  const turn = await runAgent(agent, {
    question: given.question,
    posting: describePosting(posting, posting.description),
    onToolResult: ({ name, input }, result) =>
      seen.calls.push({
        tool: short(name),
        input,
        isWrite: !tools.find((tool) => tool.name === name)?.annotations.readOnlyHint,
        outcome: result.ok ? 'ok' : result.error.code,
        result: JSON.stringify(result),
      }),
  });
  unwatch();
  const cleared: string[] = [];
  for (const draft of await listRecords('draft')) if ((await standingOf(draft)).cleared) cleared.push(draft.text);
  return {
    ...seen,
    turn,
    before,
    after: await stored(),
    fields,
    cleared,
    fetched: fetched.splice(0),
    passages,
    posting: { company: posting.company, text: posting.description },
  };
}
