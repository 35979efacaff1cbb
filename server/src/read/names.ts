/** What a StatefulSet, a ReplicaSet or a CronJob adds to a name. Random parts have no vowels, and no 0, 1 or 3. */
const GENERATED = /(?:-\d+|(?:-[b-df-hj-np-tv-xz24-9]{6,10}|-\d{8,})?-[b-df-hj-np-tv-xz24-9]{5})$/;

/** The name of a pod's workload, as far as the pod's own name shows it. */
export function workloadOf(pod: string): string {
  return pod.replace(GENERATED, '');
}
