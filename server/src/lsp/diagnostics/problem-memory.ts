import type { Diagnostic } from 'vscode-languageserver/node';
import type { Finding } from '../../judge/finding';
import { MAX_PROBLEMS, type FindingHit, type View } from '../texts/view';

interface Remembered {
  readonly basis: readonly unknown[];
  readonly problem: Diagnostic;
}

const isSame = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.every((part, index) => part === other[index]);

/** One text's diagnostics as last published. The protocol wants them all each time, but an append changes few. */
export class ProblemMemory {
  private circumstances: readonly unknown[] = [];
  private known = new WeakMap<Finding, Remembered>();

  /** Calls `make` only for those that may have changed. */
  problemsOf(view: View, make: (hit: FindingHit) => Diagnostic): Diagnostic[] {
    if (!isSame(view.circumstances, this.circumstances)) {
      this.circumstances = view.circumstances;
      this.known = new WeakMap();
    }

    return view.problems.slice(0, MAX_PROBLEMS).map((hit) => {
      const cause = view.causeOf(hit.finding);
      const basis = [hit.occurrence, cause?.first, cause && view.firstHit(cause)?.occurrence];
      let known = this.known.get(hit.finding);

      if (!known || !isSame(basis, known.basis)) {
        known = { basis, problem: make(hit) };
        this.known.set(hit.finding, known);
      }
      return known.problem;
    });
  }
}
