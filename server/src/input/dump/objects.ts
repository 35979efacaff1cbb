import { parse } from 'yaml';
import type { Event, Pod } from '../../objects/kinds';
import { containersOf } from '../../objects/containers';
import { describePod } from '../../objects/describe';
import { podHealth } from '../../objects/health';
import { oneLine } from '../../objects/columns';
import type { Subject } from '../../read/record';
import type { PartSink, Place } from '../parts';
import { YamlText } from '../../read/yaml-text';
import type { Item } from './list-items';
import { fieldsOfRows } from '../../objects/pod-fields';

interface Told {
  readonly row: string;
  readonly time: number;
  readonly place: Place;
}

interface Story {
  readonly subject: Subject;
  readonly events: [Told, ...Told[]];
}

/** Only events, pods and nodes have these keys. Other objects are not worth parsing. */
const TELLING_KEY = /^\s*"?(?:involvedObject|phase|nodeInfo)"?:/m;

/** All that is told of a healthy pod: it makes its old events history, and leaves out a crash of long ago. */
const READY = ['Conditions:', '  Type             Status', '  ContainersReady  True'];

/** Tells of a dump's pods, nodes and events in the words of kubectl, which are those that rules know. */
export class ObjectReader {
  private readonly stories = new Map<string, Story>();
  /** A dump does not say when it was made; its last event is the nearest to that. */
  private now = 0;

  constructor(private readonly parts: PartSink) {}

  /** Throws if the item does not parse. */
  add(item: Item, path: string | undefined): void {
    const text = item.lines.join('\n');
    if (!TELLING_KEY.test(text)) return;
    const object = (item.format === 'json' ? JSON.parse(text) : parse(text)) as Pod & Partial<Event>;

    // Finding positions is slow, so it waits until a finding needs one.
    const placeOf = (field: readonly PropertyKey[]): Place => {
      const range = new YamlText(text).rangeOf(field);
      return { ...range, path, line: item.firstLine + range.line };
    };

    if (object.involvedObject) this.addEvent(object as Event, messagePlace(item, path));
    else if (object.spec?.containers) this.addPod(object, placeOf);
    else if (object.status && 'nodeInfo' in object.status) this.addNode(object, placeOf);
  }

  /** Events are listed by name; each object's are read together and by time, so that a recovery shows. */
  flush(): void {
    for (const { subject, events } of this.stories.values()) {
      events.sort((a, b) => a.time - b.time);
      const rows = events.map(({ row }) => row);
      this.parts.addRows(subject, rows, (row) => (events[row] ?? events[0]).place);
    }
    this.stories.clear();
  }

  private addEvent(event: Event, place: Place): void {
    const { kind, name, namespace, uid } = event.involvedObject;
    const stamp = event.series?.lastObservedTime ?? event.lastTimestamp ?? event.eventTime;
    const time = Date.parse(stamp ?? '') || 0;
    const row = [event.type, event.reason, `${kind}/${name}`, event.message].map((cell) =>
      oneLine(cell ?? ''),
    );
    const key = [namespace, kind, name, uid].join('/');
    const story = this.stories.get(key);
    const told = { row: row.join('  '), time, place };

    if (story) story.events.push(told);
    else this.stories.set(key, { subject: { namespace }, events: [told] });
    this.now = Math.max(this.now, time);
  }

  private addPod(pod: Pod, placeOf: (field: readonly PropertyKey[]) => Place): void {
    const health = podHealth(pod, containersOf(pod), this.now);
    if (health === 'completed') return;
    const rows = health === 'healthy' ? READY : describePod(pod);
    const fields = fieldsOfRows(pod, rows);
    const subject = { namespace: pod.metadata?.namespace, pod: pod.metadata?.name };
    this.parts.addRows(subject, rows, (row) => placeOf(fields[row] ?? []));
  }

  /** A node's conditions have the fields of a pod's. All but Ready are bad when true. */
  private addNode({ metadata, status }: Pod, placeOf: (field: readonly PropertyKey[]) => Place): void {
    status?.conditions?.forEach(({ type, status: value, reason = '', message = '' }, index) => {
      if (type === 'Ready' ? value === 'True' : value !== 'True') return;
      const locate = (): Place => placeOf(['status', 'conditions', index, 'message']);
      const row = `  ${[type, value, reason, message].map(oneLine).join('  ')}`;
      this.parts.addRows({ node: metadata?.name }, ['Conditions:', row], locate);
    });
  }
}

/** A dump holds many events, and a search is far quicker than a parser that keeps positions. */
function messagePlace({ lines, firstLine }: Item, path: string | undefined): Place {
  const index = Math.max(
    0,
    lines.findIndex((line) => /^\s*"?message"?:/.test(line)),
  );
  const text = lines[index] ?? '';
  return { path, line: firstLine + index, start: text.search(/\S|$/), end: text.length };
}
