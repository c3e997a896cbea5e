# For GitHub Classroom. In the assignment's template, this is
# .github/workflows/classroom.yml, and the program is .github/cross-check.
name: Autograding Tests
on: [push, repository_dispatch]
permissions: {checks: write, actions: read, contents: read}
jobs:
  run-autograding-tests: # The reporter looks for this name.
    runs-on: ubuntu-latest
    if: github.actor != 'github-classroom[bot]'
    steps:
      - uses: actions/checkout@v4
      - id: check
        run: |
          chmod +x .github/cross-check
          g++ -std=c++17 -O2 ./*.cpp -o "$RUNNER_TEMP/program" || true
          .github/cross-check dijkstra --report=gradescope -- "$RUNNER_TEMP/program" >"$RUNNER_TEMP/marks" && status=pass || status=fail
          jq -r --arg status $status '{version: 1, status: $status, max_score: ([.tests[].max_score] | add),
            tests: [.tests[] | {name, score, status: .status[:4], message: .output}]}
            | "result=" + (tojson | @base64)' "$RUNNER_TEMP/marks" >>"$GITHUB_OUTPUT"
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          CHECK_RESULTS: ${{ steps.check.outputs.result }}
        with:
          runners: check
