import { Failure } from '@/src/failure';
import { assemblePosting } from '@/src/posting/assemble';
import { readAshby } from './ashby/posting';
import { readAnyPosting } from './generic/posting';
import { readGreenhouse } from './greenhouse/posting';
import { systemAt } from './hosts';
import { readLever } from './lever/posting';
import { SITES } from './sites';
import { readWorkday } from './workday/posting';
const READERS = {
    greenhouse: readGreenhouse,
    lever: readLever,
    ashby: readAshby,
    workday: readWorkday,
};
/** The posting on any page. Fails with NO_POSTING, POSTING_CLOSED or TOO_LARGE. */
export async function postingOn(page) {
    const { document, url } = page;
    const system = systemAt(url);
    if (!system)
        return readAnyPosting(document, url);
    const site = SITES[system];
    const { kind } = site.view(document, url);
    if (kind === 'closed') {
        throw new Failure('POSTING_CLOSED', "This job is no longer open. Look at the employer's board for others.");
    }
    const job = site.jobRef(url);
    const facts = kind !== 'board' && (job || kind === 'form') ? await READERS[system](page, job) : {};
    if (!facts.title) {
        throw new Failure('NO_POSTING', "No job shows on this page. Open a job's own page, let it load, and try again.");
    }
    return assemblePosting({
        ...facts,
        jobId: facts.jobId ?? job?.id,
        url: facts.url ?? site.postingUrl(url),
        applyUrl: facts.applyUrl ?? site.applyUrl(url),
    });
}
