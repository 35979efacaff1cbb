import type { Finding } from '../../judge/finding';
import { View } from '../texts/view';

/** The findings of a Readable View, where a symptom may be shown without its cause. */
export class ProjectedView extends View {
  override verdictOn(finding: Finding): string {
    const cause = this.causeOf(finding);
    return cause && !this.firstHit(cause)
      ? { en: 'Follows from a line that this view hides', zh: '由此视图未显示的一行引起' }[this.language]
      : super.verdictOn(finding);
  }
}
