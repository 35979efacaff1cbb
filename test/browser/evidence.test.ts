import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sharedEditor, type Editor } from './editor';
import { FindingsView } from './findings-view';

describe('the evidence for a verdict', () => {
  let editor: Editor;
  let findings: FindingsView;

  before(async function () {
    editor = await sharedEditor(this);
    findings = new FindingsView(editor);
  });
  after(() => editor?.runCommand('View: Show Explorer'));

  it('stands in the hover and under the finding, in a log of many components', async () => {
    const evidence = 'It came 5 times over 12 minutes, up to the end.';
    await editor.openLog('minikube.log');
    await findings.show();
    await editor.page.getByRole('treeitem', { name: evidence }).last().waitFor();
    await editor.runCommand('Kube Triage: Go to Root Cause');

    const hover = await editor.hover('manifest for shop');
    await hover.getByText(evidence).first().waitFor();
    await editor.screenshot('evidence');
  });

  it('gives a healthy log a plain answer', async () => {
    const lines = [
      'E0512 08:00:01.000000       1 main.go:7] dial tcp 10.0.0.7:5432: i/o timeout',
      'I0512 08:00:09.000000       1 main.go:9] Listening on :80',
    ];
    writeFileSync(join(editor.folder, 'healthy.log'), `${lines.join('\n')}\n`);
    await editor.openFile('healthy.log');
    await findings.show();

    await editor.page.getByText('Nothing is failing at the end. 1 earlier error stopped by 08:00.').waitFor();
    await findings.row('Noise').waitFor();
    await editor.screenshot('all-clear');
  });
});
