import { workerData } from 'node:worker_threads';
import { serve } from '../../../server/src/lsp/threads/serve';

export interface Calls {
  echo(text: string): string;
  count(to: number): void;
  spin(): void;
  fail(message: string): void;
}

export interface Events {
  counted(count: number): void;
}

if (workerData === 'broken') {
  throw new Error('cannot start');
}

serve<Calls, Events>((emit) => ({
  echo: (text) => text,

  count(to) {
    for (let count = 1; count <= to; count++) {
      emit('counted', count);
    }
  },

  spin() {
    for (let count = 1; ; count++) {
      if (count <= 100) {
        emit('counted', count);
      }
    }
  },

  fail(message) {
    throw new Error(message);
  },
}));
