import assert from 'node:assert/strict';
import { LiteralIndex } from '../../../server/src/match/literal-index';
import { Span } from '../../../server/src/read/span';

describe('the index of literals', () => {
  it('finds a literal of any length at any place, in either case, beside any character', () => {
    const literals = Array.from({ length: 12 }, (_, extra) =>
      `${extra + 10}abcdefghijklmnop`.slice(0, 6 + extra),
    );
    const index = new LiteralIndex([...literals, '连接失败'], (literal) => [literal]);

    for (const literal of [...literals, '连接失败']) {
      for (const before of ['', '.', '_z', ' 中"', '~~~~', 'é{}[]']) {
        const found = [];
        index.scan(new Span(before + literal.toUpperCase(), 0), (values, start) =>
          found.push([...values, start]),
        );
        assert.deepEqual(found, [[literal, before.length]]);
      }
    }
  });

  it('finds the literals of a rewritten line between two that stand in their piece', () => {
    const index = new LiteralIndex(['denied'], (literal) => [literal]);
    const piece = 'a denied b\nx de*nied\nabc denied';
    const [first, second, third] = [
      [0, 10],
      [11, 20],
      [21, 31],
    ].map(([start, end]) => new Span(piece, 0, piece).slice(start, end));
    const rewritten = second.rewrite(/\*/g, () => '').slice(1);
    const starts = [];

    [first, rewritten, third].forEach((span) => index.scan(span, (_, start) => starts.push(start)));
    assert.deepEqual(starts, [2, 1, 4]);
    assert.equal(rewritten.piece, undefined);
  });

  it('finds in each line of a long piece its own literals, and none that crosses its ends', () => {
    const index = new LiteralIndex(['denied', 'no such host'], (literal) => [literal]);
    const piece = 'denied.no such host..denied no such host'.repeat(4001);
    const foundIn = (span) => {
      const found = [];
      index.scan(span, ([literal], start) => found.push(`${start} ${literal}`));
      return found.sort();
    };

    for (const start of [...Array(4500).keys()].map((step) => 35 * step).concat(40, 7, 0)) {
      const line = new Span(piece, 0, piece).slice(start, start + 6 + (start % 31));
      const expected = [...line.text.matchAll(/denied|no such host/g)].map((at) => `${at.index} ${at[0]}`);
      assert.deepEqual(foundIn(line), expected.sort(), `at ${start}`);
    }
  });
});
