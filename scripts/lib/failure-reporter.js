import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { ROOT } from './run.js';

const FILE = join(ROOT, '.cache/failed-tests.txt');
const LINES_OF_EACH = 12;

/**
 * @param {string} file
 * @param {string} title
 * @param {string} [error]
 */
function record(file, title, error = '') {
  const lines = stripVTControlCharacters(error).split('\n').filter(Boolean).slice(0, LINES_OF_EACH);
  mkdirSync(dirname(FILE), { recursive: true });
  appendFileSync(FILE, `${[`${relative(ROOT, file)}: ${title}`, ...lines].join('\n    ')}\n`);
}

/** Returns the failures recorded since the last call. */
export function takeFailures() {
  const failures = existsSync(FILE) ? readFileSync(FILE, 'utf8') : '';
  rmSync(FILE, { force: true });
  return failures;
}

/** For Vitest and Playwright. A long log may be cut to its end, so the summary there repeats what failed. */
export default class FailureReporter {
  /** @param {import('vitest/node').TestCase} test */
  onTestCaseResult(test) {
    const { state, errors } = test.result();
    if (state === 'failed') record(test.module.moduleId, test.fullName, errors[0]?.stack);
  }

  /**
   * @param {import('@playwright/test/reporter').TestCase} test
   * @param {import('@playwright/test/reporter').TestResult} result
   */
  onTestEnd(test, { error }) {
    if (test.ok()) return;
    const { file, line } = error?.location ?? test.location;
    record(`${file}:${line}`, test.title, error?.message);
  }
}
