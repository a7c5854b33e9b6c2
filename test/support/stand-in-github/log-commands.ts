interface Command {
  name: string
  properties: Record<string, string>
  message: string
}

/** The commands that a runner would obey: `::` at the start of a trimmed line, and `##[` anywhere in one. */
export function commandsIn(log: string): Command[] {
  return log.split(/\r\n|[\r\n]/).flatMap((line) => {
    const visible = line.replace(/[\p{Cf}\u0085]/gu, '').trim()
    const match = /^::(\S*?)(?: (.*?))?::(.*)$/s.exec(visible) ?? /##\[(\S*?)(?: (.*?))?\](.*)$/s.exec(visible)
    if (!match) return []
    const pairs = match[2]?.split(',').map((pair) => pair.split('=').map(unescape)) ?? []
    return { name: match[1], properties: Object.fromEntries(pairs), message: unescape(match[3]) }
  })
}

function unescape(text: string) {
  return text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent)
}
