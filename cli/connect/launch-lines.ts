/** How another program starts this command. Both paths are absolute, because a browser's or a desktop app's PATH is not the shell's. */
export interface Launch {
  node: string;
  script: string;
  /** The data folder. Those programs do not pass on the variables that choose it. */
  home: string;
}

function quote(word: string, platform: NodeJS.Platform): string {
  if (/^[\w/.:=-]+$/.test(word)) return word;
  return platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A host's manifest names one file and takes no arguments, so a script stands between. */
export function hostScript({ node, script, home }: Launch, platform: NodeJS.Platform): string {
  const command = `${quote(node, platform)} ${quote(script, platform)} host`;
  if (platform !== 'win32') return `#!/bin/sh\nLASTCLICK_HOME=${quote(home, platform)} exec ${command}\n`;
  // Without the code page, a name with accents would be misread.
  const lines = ['@echo off', 'chcp 65001 >nul 2>nul <nul', `set "LASTCLICK_HOME=${home}"`, command, ''];
  return lines.join('\r\n').replaceAll('%', '%%');
}

export function claudeDesktopConfig({ node, script, home }: Launch): string {
  const lastclick = { command: node, args: [script, 'mcp'], env: { LASTCLICK_HOME: home } };
  return JSON.stringify({ mcpServers: { lastclick } }, null, 2);
}

export function claudeCodeCommand({ node, script, home }: Launch, platform: NodeJS.Platform): string {
  const words = [
    'claude',
    'mcp',
    'add',
    '--env',
    `LASTCLICK_HOME=${home}`,
    '--scope',
    'user',
    'lastclick',
    '--',
    node,
    script,
    'mcp',
  ];
  return words.map((word) => quote(word, platform)).join(' ');
}
