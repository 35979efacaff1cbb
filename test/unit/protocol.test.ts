import assert from 'node:assert/strict';
import * as filter from '../../server/src/outline/readable/filter';
import * as protocol from '../../server/src/protocol/outline';

describe('the protocol', () => {
  it('lets the client ask for as much context as the Readable View renders', () => {
    assert.equal(protocol.MOST_CONTEXT, filter.MOST_CONTEXT);
  });
});
