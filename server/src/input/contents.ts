/** Something that could not be read, and why. */
export interface Failure {
  readonly path: string;
  readonly message: string;
}

/** What became of the files of a folder, an archive or a dump. Paths are relative to it. */
export interface Contents {
  readonly files: number;
  readonly failures: readonly Failure[];
  /** Left out on purpose: binary files, links and inner archives. */
  readonly skipped: readonly Failure[];
  /** One of those may well hold logs. */
  readonly hasInnerArchive?: boolean;
}
