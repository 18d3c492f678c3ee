import type { IncomingHttpHeaders } from 'node:http';

export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, to stand for arguments that are not JSON. */
  input?: unknown;
}

/** What the server does with one request. A plain string is `{ text }`. */
export interface Turn {
  text?: string;
  calls?: ScriptedCall[];
  /** Null leaves the counts out, as some servers do. */
  usage?: { input: number; output: number } | null;
  finish?: 'refusal' | 'length';
  /** An HTTP error in the provider's own shape. */
  error?: { status: number; message?: string; headers?: Record<string, string> };
  /**
   * `silent` never answers and `html` answers with a web page. The rest happen after the text: `stall` sends no more,
   * `cut` ends the response early, `drop` breaks the connection, `garbage` sends broken JSON and `error` an error event.
   */
  fault?: 'silent' | 'html' | 'stall' | 'cut' | 'drop' | 'garbage' | 'error';
}

/** A request, read back from whichever format it came in. */
export interface Asked {
  model: string;
  system: string;
  tools: string[];
  messages: { role: 'user' | 'assistant' | 'tool'; text: string }[];
}

export interface Received extends Asked {
  path: string;
  headers: IncomingHttpHeaders;
  body: Json;
}

export type Script = Turn | string | ((request: Received) => Turn | string | Promise<Turn | string>);

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a request's body is whatever the client sent
export type Json = any;

export interface Wire {
  /** The path of the provider's base address. */
  base: string;
  keyOf(headers: IncomingHttpHeaders): unknown;
  badKey(given: string): { status: number; message: string };
  error(status: number, message: string): object;
  models(chat: string, embedding: string): object;
  isChat(path: string): boolean;
  read(body: Json, path: string): Asked;
  /** Why the provider would turn the request down, if it would. */
  objection(body: Json): string | undefined;
  /** The events up to the end of the content, and those that finish the reply. */
  stream(turn: Turn, model: string): { content: string[]; ending: string[] };
  streamError: string;
  embeddings?: { read(body: Json): string[]; reply(vectors: number[][], body: Json): object };
}

export const USAGE = { input: 120, output: 30 };

export const event = (data: object, name?: string): string =>
  `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

/** Text as it is streamed: a few characters at a time. */
export const pieces = (text = ''): string[] => text.match(/.{1,12}/gsu) ?? [];

export const argumentsOf = ({ input = {} }: ScriptedCall): string =>
  typeof input === 'string' ? input : JSON.stringify(input);

export const callId = (prefix: string): string => prefix + crypto.randomUUID().replaceAll('-', '').slice(0, 20);
