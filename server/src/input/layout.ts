import type { Subject } from '../read/record';
import type { TextKind } from './sink';

/** One run of one program: its files, oldest first, as paths with `/` from the top of the folder. */
export interface Run extends TextKind {
  readonly files: string[];
}

const NAMESPACE = '(?<namespace>[a-z0-9-]+)';
const POD = '(?<pod>[a-z0-9.-]+)';
const CONTAINER = '(?<container>[a-z0-9-]+?)';

/** The kubelet's /var/log/pods; the file's name is the restart count. */
const POD_LOG = new RegExp(`/${NAMESPACE}_${POD}_[\\w-]+/${CONTAINER}/\\d+\\.log$`);
/** The kubelet's /var/log/containers, which links to the same files. */
const CONTAINER_LOG = new RegExp(`/${POD}_${NAMESPACE}_${CONTAINER}-[0-9a-f]{64}\\.log$`);
const BUNDLE_LOG = new RegExp(`/pods/logs/${NAMESPACE}/${POD}/${CONTAINER}(?:-previous)?\\.log$`);
/** OpenShift's must-gather, which names the container twice. */
const MUST_GATHER_LOG = new RegExp(
  `/namespaces/${NAMESPACE}/pods/${POD}/${CONTAINER}/[a-z0-9-]+/logs/(?:current|previous)(?:\\.insecure)?\\.log$`,
);
const LAYOUTS = [POD_LOG, CONTAINER_LOG, BUNDLE_LOG, MUST_GATHER_LOG];

/** What shows that a tool filled the folder: troubleshoot, must-gather, kind or `kubectl cluster-info dump`. */
const COLLECTION =
  /\/(?:cluster-resources\/|must-gather|kind-version\.txt$|replication-controllers\.(?:json|yaml)$)/;
/** A collector's notes on its own work. */
const COLLECTOR_NOTE =
  /\/pods\/logs\/.*-logs-errors\.log$|\/execution-data\/summary\.txt$|\/must-gather[\w.]*\.logs?$|\/event-filter\.html$/;
const PREVIOUS = /[-.]previous\.log$|\/previous(?:\.insecure)?\.log$/;
const MANIFEST = /\.(?:json|ya?ml)$/;
/** The kubelet adds the time of rotation; logrotate adds a date, or a number that grows with age. */
const ROTATED = /^(.*?)(?:[.-](\d{8}(?:-\d{6})?)|(?<=\.log|\/[a-z]+)\.(\d{1,3}))?(?:\.gz)?$/s;

const byName = new Intl.Collator('en', { numeric: true }).compare;

function rotationOf(file: string): { base: string; age: number } {
  const [, base = file, time, number] = ROTATED.exec(`/${file}`) ?? [];
  const age = time ? 1e14 - Number(time.replace('-', '').padEnd(14, '0')) : Number(number ?? 0);
  return { base, age };
}

/**
 * Groups a folder's files into runs, and takes namespace, pod and container from their paths. `top` is the
 * folder's own path, which holds some of those names when a user picks one pod's folder.
 */
export function runsOf(files: readonly string[], top: string): Run[] {
  const present = new Set(files);
  const byBase = new Map<string, string[]>();
  // The kubelet compresses into a .tmp file, and removes the original only afterwards.
  const isCopy = (file: string): boolean =>
    present.has(file.replace(/\.(?:tmp|gz)$/, '')) && /\.(?:tmp|gz)$/.test(file);

  for (const file of files.filter((one) => !isCopy(one))) {
    const base = top + rotationOf(file).base;
    if (!COLLECTOR_NOTE.test(base)) byBase.set(base, [...(byBase.get(base) ?? []), file]);
  }

  const names = (layout: RegExp, base: string): Subject | undefined => layout.exec(base)?.groups;
  const idOf = (subject: Subject = {}): string =>
    [subject.namespace, subject.pod, subject.container].join('/');
  const inPodFolders = new Set([...byBase.keys()].flatMap((base) => names(POD_LOG, base) ?? []).map(idOf));

  const isCollection = files.some((file) => COLLECTION.test(`${top}/${file}`.slice(top.lastIndexOf('/'))));
  // Lists of pods come first, so that the logs can be matched to them, and a run before the one that replaced it.
  const turnOf = (base: string): number => (MANIFEST.test(base) ? 0 : PREVIOUS.test(base) ? 1 : 2);

  return [...byBase]
    .filter(([base]) => !inPodFolders.has(idOf(names(CONTAINER_LOG, base))))
    .sort(([a], [b]) => turnOf(a) - turnOf(b) || byName(a, b))
    .map(([base, own]) => {
      const subject = LAYOUTS.map((layout) => names(layout, base)).find(Boolean);
      return {
        subject: { ...subject },
        program: subject && idOf(subject),
        collected: isCollection || subject !== undefined,
        files: own.sort((a, b) => rotationOf(b).age - rotationOf(a).age),
      };
    });
}

/** The parts of a path that could be a pod's name. */
export function namesIn(path: string): string[] {
  return path.split(/[/_]/).map((part) => part.replace(/(?:[-.]previous)?\.(?:log|txt|descr)$/, ''));
}
