import { argumentsOf, callId, event, pieces, USAGE, type Asked, type Json, type Wire } from './script';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

const named = (type: string, data: object = {}): string => event({ type, ...data }, type);

const block = (index: number, content_block: object, deltas: object[]): string[] => [
  named('content_block_start', { index, content_block }),
  ...deltas.map((delta) => named('content_block_delta', { index, delta })),
  named('content_block_stop', { index }),
];

const blocksOf = (message: Json, type: string): Json[] =>
  (message?.content ?? []).filter((part: Json) => part.type === type);

/** The Messages API: https://docs.claude.com/en/api/messages-streaming */
export const anthropic: Wire = {
  base: '/v1',
  keyOf: (headers) => headers['anthropic-version'] && headers['x-api-key'],
  badKey: () => ({ status: 401, message: 'invalid x-api-key' }),
  error: (status, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),
  models: (id) => ({ data: [{ type: 'model', id, display_name: id }], has_more: false, first_id: id, last_id: id }),
  isChat: (path) => path === '/messages',
  read: ({ model, system = [], tools = [], messages }) => ({
    model,
    system: system.map(({ text }: Json) => text).join('\n'),
    tools: tools.map(({ name }: Json) => name),
    messages: messages.flatMap((message: Json): Asked['messages'] => [
      ...blocksOf(message, 'tool_result').map(({ content }) => ({ role: 'tool' as const, text: content })),
      ...blocksOf(message, 'text').map(({ text }) => ({ role: message.role, text })),
    ]),
  }),
  objection({ max_tokens, messages }) {
    if (!max_tokens) return 'max_tokens: Field required';
    for (const [at, message] of messages.entries()) {
      if (blocksOf(message, 'text').some(({ text }) => !text.trim())) return 'text content blocks must be non-empty';
      const answered = blocksOf(messages[at + 1], 'tool_result').map((result) => result.tool_use_id);
      for (const { id, input } of blocksOf(message, 'tool_use')) {
        if (!answered.includes(id)) return 'tool_use ids were found without tool_result blocks immediately after';
        if (typeof input !== 'object') return 'tool_use.input: Input should be a valid dictionary';
      }
    }
  },
  stream({ text, calls = [], usage = USAGE, finish }, model) {
    const counts = { input_tokens: usage?.input ?? 0, output_tokens: 1 };
    const message = { id: callId('msg_'), type: 'message', role: 'assistant', model, content: [], usage: counts };
    const deltas = pieces(text).map((piece) => ({ type: 'text_delta', text: piece }));
    const stop_reason = finish === 'length' ? 'max_tokens' : (finish ?? (calls.length ? 'tool_use' : 'end_turn'));
    return {
      content: [
        named('message_start', { message }),
        named('ping'),
        ...(text ? block(0, { type: 'text', text: '' }, deltas) : []),
        ...calls.flatMap((call, at) =>
          block(
            at + (text ? 1 : 0),
            { type: 'tool_use', id: callId('toolu_'), name: call.name, input: {} },
            pieces(argumentsOf(call)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
          ),
        ),
      ],
      ending: [
        named('message_delta', {
          delta: { stop_reason, stop_sequence: null },
          usage: { output_tokens: usage?.output ?? 0 },
        }),
        named('message_stop'),
      ],
    };
  },
  streamError: named('error', { error: { type: 'overloaded_error', message: 'Overloaded' } }),
};
