import type { Facts } from '../match/facts';
import type { Occurrence } from '../match/occurrence';
import type { Rule } from '../match/rule';

export type Role = 'cause' | 'symptom' | 'noise' | 'unexplained';

/** All records with the same rule and the same values for the rule's `key`. */
export interface Finding {
  /** Stays the same while the text grows. */
  readonly id: string;
  readonly rule: Rule;
  readonly role: Role;
  /** The program logged this error and carried on past it. */
  readonly passed: boolean;
  /** The process or command ended with it. */
  readonly fatal: boolean;
  /** For a symptom, the `id` of the cause that it follows from, if one is in sight. */
  readonly cause: string | undefined;
  readonly count: number;
  readonly first: Occurrence;
  readonly last: Occurrence;
  /** The pods that it was seen in, each as `namespace/pod` or `pod`. */
  readonly pods: readonly string[];
}

export type Limit = 'line-length' | 'findings' | 'occurrences';

export interface Diagnosis {
  /** Ranked, the likeliest root cause first. */
  readonly findings: readonly Finding[];
  readonly facts: Facts;
  /** Whether anything in the text shows that it comes from Kubernetes. */
  readonly kubernetes: boolean;
  readonly lineCount: number;
  /** The limits that the text went past, each with the first line where it did. */
  readonly limits: readonly { readonly limit: Limit; readonly line: number }[];
}
