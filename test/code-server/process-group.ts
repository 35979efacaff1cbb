import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** Has a detached child and all that it starts end with this process, or sooner by `stop`. */
export function ownGroup(child: ChildProcess) {
  const exited = once(child, 'exit');

  function kill() {
    process.off('exit', kill).off('SIGINT', interrupt).off('SIGTERM', interrupt);
    if (child.exitCode === null && child.signalCode === null) {
      process.kill(-child.pid, 'SIGKILL');
    }
  }
  const interrupt = () => process.exit(130);
  process.on('exit', kill).on('SIGINT', interrupt).on('SIGTERM', interrupt);

  async function stop() {
    kill();
    await exited;
  }
  return { exited, stop };
}
