import assert from "node:assert/strict";
import { test } from "node:test";
import {
  errorsIn,
  lackBehind,
  lineOf,
} from "../../web/tester/languages/cpp/compiler/diagnostics.js";
import { repaired } from "../../web/tester/languages/cpp/compiler/repairs.js";
import { doubtAbout } from "../../web/tester/languages/cpp/doubts.js";
import { reviewed } from "../../web/tester/languages/cpp/review.js";

test("a failure is doubted only where 32 bits may explain it", () => {
  for (const [source, wraps, fault] of [
    ["long key;"],
    ["auto bit = 1UL << n;"],
    ['scanf("%ld", &n);'],
    ["set<size_t> seen;"],
    ["size_t key = t * wide;", { above: 1 }],
    ["long long last = v.size() - 1;", { below: 1 }],
    ["long long at = rows[r].find('A');"],
    ["long long at = -1; if (at < v.size()) v[at];", {}, { reason: "Index -1 is outside" }],
    ["a[0][i] = 0;", {}, { line: 1, reason: "Index 9 is outside an array of 9." }],
  ])
    assert.notEqual(doubtAbout(source, wraps ?? {}, fault ?? {}), "", source);
  for (const [source, wraps, fault] of [
    ["unsigned long long a = 1ULL; long long int b; long double c;"],
    ['// a long way\nputs("too long");'],
    ["int last = v.size() - 1;", { below: 1 }],
    ["long long n; auto at = seen.find(n); if (seen.end() == seen.find(n));"],
    ["int at = -1; if (at < v.size()) v[at];", {}, { reason: "Index -1 is outside" }],
    ["a[r][i] = 0;", {}, { line: 1, reason: "Index 9 is outside an array of 9." }],
  ])
    assert.equal(doubtAbout(source, wraps ?? {}, fault ?? {}), "", source);
});

test("an error is the program's own unless GCC may accept it", () => {
  const lack = (message) => lackBehind(errorsIn(`solution.cpp:3:1: error: ${message}`)[0]);
  assert.equal(lack("expected ';' at end of declaration"), "");
  assert.equal(lack("no template named 'vectr' in namespace 'std'; did you mean 'vector'?"), "");
  assert.ok(lack("no member named 'stride' in namespace 'std::ranges::views'; did you mean 'x'?"));
  assert.ok(lack("no member named '_Find_first' in 'std::bitset<9>'"));
});

test("an error inside the library is put on the line that led to it", () => {
  const [error] = errorsIn("/usr/include/set:9:1: error: no\nsolution.cpp:4:2: note: from here");
  assert.equal(lineOf(error), 4);
  assert.ok(lackBehind(error));
});

test("a repair finds its column after letters of several bytes, and spares strings", () => {
  const library = "\n/usr/include/math.h:1:1: note: here";
  const ambiguous = `solution.cpp:1:14: error: reference to 'next' is ambiguous
solution.cpp:1:1: note: candidate found${library}`;
  assert.equal(repaired("/* 迷路 */ next;", errorsIn(ambiguous)), "/* 迷路 */  ::next;");
  const clash = `solution.c:1:5: error: redefinition of 'y1' as different kind of symbol${library}`;
  assert.equal(repaired('int y1; puts("y1");', errorsIn(clash)), 'int y1_; puts("y1");');
});

test("an overrun explains a wrong answer only on the input that had it", () => {
  const headline = "Failed: wrong answer on a board of 1 by 1.";
  const failed = (input) => ({
    result: "failed",
    verdict: "wrong",
    headline,
    notes: [],
    failure: { input },
  });
  const records = new Map([
    ["a", { wraps: {}, overrun: { line: 7, reason: "Index -1." } }],
    ["b", { wraps: {} }],
  ]);
  assert.equal(reviewed(failed("a"), "", records).line, 7);
  assert.deepEqual(reviewed(failed("b"), "", records), failed("b"));
  assert.equal(reviewed(failed("b"), "long n;", records).result, "inconclusive");
});
