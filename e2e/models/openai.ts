import { argumentsOf, callId, event, pieces, USAGE, type Json, type Wire } from './script';

const CODES: Record<number, string> = { 401: 'invalid_api_key', 404: 'model_not_found', 429: 'rate_limit_exceeded' };

const error = (status: number, message: string) => ({
  error: { message, type: status < 500 ? 'invalid_request_error' : 'server_error', param: null, code: CODES[status] },
});

/** Chat Completions: https://platform.openai.com/docs/api-reference/chat-streaming */
export const openai: Wire = {
  base: '/v1',
  keyOf: (headers) => headers.authorization?.replace('Bearer ', ''),
  badKey: (given) => ({ status: 401, message: `Incorrect API key provided: ${given}.` }),
  error,
  models: (...ids) => ({ object: 'list', data: ids.map((id) => ({ id, object: 'model', owned_by: 'library' })) }),
  isChat: (path) => path === '/chat/completions',
  read: ({ model, tools = [], messages }) => ({
    model,
    system: messages.find(({ role }: Json) => role === 'system')?.content ?? '',
    tools: tools.map((tool: Json) => tool.function.name),
    messages: messages
      .filter(({ role, content }: Json) => role !== 'system' && content)
      .map(({ role, content }: Json) => ({ role, text: content })),
  }),
  objection({ messages }) {
    const answered = messages.map((message: Json) => message.tool_call_id);
    const calls = messages.flatMap((message: Json) => message.tool_calls ?? []);
    if (calls.some(({ id }: Json) => !answered.includes(id)))
      return "An assistant message with 'tool_calls' must be followed by tool messages responding to each.";
  },
  stream({ text, calls = [], usage = USAGE, finish }, model) {
    const head = { id: callId('chatcmpl-'), object: 'chat.completion.chunk', created: 1_700_000_000, model };
    const chunk = (delta: object, finish_reason: string | null = null) =>
      event({ ...head, choices: [{ index: 0, delta, finish_reason }] });
    const counts = usage && {
      prompt_tokens: usage.input,
      completion_tokens: usage.output,
      total_tokens: usage.input + usage.output,
    };
    return {
      content: [
        chunk({ role: 'assistant', content: '' }),
        ...pieces(text).map((content) => chunk({ content })),
        ...calls.flatMap((call, index) => [
          chunk({
            tool_calls: [
              { index, id: callId('call_'), type: 'function', function: { name: call.name, arguments: '' } },
            ],
          }),
          ...pieces(argumentsOf(call)).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
        ]),
      ],
      ending: [
        chunk({}, finish === 'refusal' ? 'content_filter' : (finish ?? (calls.length ? 'tool_calls' : 'stop'))),
        ...(counts ? [event({ ...head, choices: [], usage: counts })] : []),
        'data: [DONE]\n\n',
      ],
    };
  },
  streamError: event(error(500, 'The server had an error while processing your request.')),
  embeddings: {
    read: ({ input }) => input,
    reply: (vectors, { model }) => ({
      object: 'list',
      model,
      data: vectors.map((embedding, index) => ({ object: 'embedding', index, embedding })),
      usage: { prompt_tokens: 8 * vectors.length, total_tokens: 8 * vectors.length },
    }),
  },
};
