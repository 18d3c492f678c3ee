export const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** The addresses of a system that serves a job at `/<board>/<uuid>` and its form one step below. */
export function uuidRoutes(system, formRoute) {
  const jobRef = (url) => {
    const [, board, id = ''] = url.pathname.split('/');
    return board && UUID.test(id) ? { system, board, id: id.toLowerCase() } : null;
  };
  const address = (url, route) => {
    const job = jobRef(url);
    return job ? `${url.origin}/${job.board}/${job.id}${route}` : url.href;
  };
  return { jobRef, postingUrl: (url) => address(url, ''), applyUrl: (url) => address(url, `/${formRoute}`) };
}
