/**
 * `deno task test`: the browser's tests and the rest, side by side. They are two processes, and not
 * `--parallel`, because a test sets `THIRDRAIL_HOME` for its whole process.
 */
const test = (args, output) =>
  new Deno.Command(Deno.execPath(), {
    args: ["test", "-A", "--no-check", ...Deno.args, ...args],
    stdout: output,
    stderr: output,
  }).output();

const [browser, rest] = await Promise.all([
  test(["tests/browser/"], "inherit"),
  test(["--ignore=tests/browser/", "tests/"], "piped"),
]);
for (const bytes of [rest.stdout, rest.stderr]) console.log(new TextDecoder().decode(bytes));
if (!browser.success) console.log("The browser's tests failed: see above.");
Deno.exit(browser.success && rest.success ? 0 : 1);
