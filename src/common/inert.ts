/** Keeps text from a manifest or a report from driving the terminal, or a runner that reads the log. */
export function inert(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}
