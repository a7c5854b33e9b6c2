/** A repository's files: a folder, or a commit on GitHub. */
export interface FileSource {
  /**
   * Reads a file by its normalised, `/`-separated path from the repository's root. Throws an `OracleError` where it
   * is missing, is no regular file, leaves the repository through a link, or is over `maxBytes` (before reading it).
   */
  read(path: string, maxBytes: number): Promise<Uint8Array>
  /** The path as messages show it. */
  display(path: string): string
}
